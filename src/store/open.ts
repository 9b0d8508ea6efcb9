// Picks the database that a URL names. Only its driver is loaded.
import { sqlitePathOf } from './address.ts';
import type { Batches, Database } from './database.ts';

export async function openDatabase(url: string): Promise<Database> {
  const path = sqlitePathOf(url);
  if (!path) return (await import('./postgres/database.ts')).openPostgres(url);
  const [{ sqliteDatabase }, { claimFile }] = await Promise.all([
    import('./sqlite/database.ts'),
    import('./sqlite/file.ts'),
  ]);
  return sqliteDatabase(await claimFile(path));
}

/** Every record as of one moment, in order of key. The bot may be running. */
export async function* scanDatabase(url: string): Batches {
  const path = sqlitePathOf(url);
  if (path) yield* (await import('./sqlite/bulk.ts')).scanSqlite(path);
  else yield* (await import('./postgres/bulk.ts')).scanPostgres(url);
}

/** Puts all of the records into an empty database, or none of them. */
export async function fillDatabase(url: string, batches: Batches): Promise<void> {
  const path = sqlitePathOf(url);
  if (path) await (await import('./sqlite/bulk.ts')).fillSqlite(path, batches);
  else await (await import('./postgres/bulk.ts')).fillPostgres(url, batches);
}
