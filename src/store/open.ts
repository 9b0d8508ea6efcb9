// Picks the database that a URL names. Only its driver is loaded.
import type { Log } from '../log.ts';
import { sqlitePathOf } from './address.ts';
import type { Batches, Database } from './database.ts';
import { checkSqliteDriver } from './sqlite/driver.ts';

export interface OpenDatabase extends Database {
  /** Whether its file or its table had to be made. */
  isNew: boolean;
}

/** `log` is told if a SQLite file cannot be made private, or is lost while it is open. */
export async function openDatabase(url: string, log?: Log): Promise<OpenDatabase> {
  const path = sqlitePathOf(url);
  if (!path) {
    const { openPostgres } = await import('./postgres/database.ts');
    return openPostgres(url);
  }
  checkSqliteDriver();
  const { sqliteDatabase } = await import('./sqlite/database.ts');
  const { claimFile } = await import('./sqlite/file.ts');
  const file = await claimFile(path, log);
  return { ...sqliteDatabase(file, log), isNew: file.isNew };
}

async function sqliteBulk(): Promise<typeof import('./sqlite/bulk.ts')> {
  checkSqliteDriver();
  return import('./sqlite/bulk.ts');
}

/** Every record as of one moment, in order of key. The bot may be running. */
export async function* scanDatabase(url: string): Batches {
  const path = sqlitePathOf(url);
  if (path) yield* (await sqliteBulk()).scanSqlite(path);
  else yield* (await import('./postgres/bulk.ts')).scanPostgres(url);
}

/** Puts all of the records into an empty database, or none of them. */
export async function fillDatabase(url: string, batches: Batches): Promise<void> {
  const path = sqlitePathOf(url);
  if (path) await (await sqliteBulk()).fillSqlite(path, batches);
  else await (await import('./postgres/bulk.ts')).fillPostgres(url, batches);
}

/**
 * Checks that the bot could use the database, and changes nothing. Gives the number of records, or undefined if the
 * first start has yet to make it.
 */
export async function inspectDatabase(url: string): Promise<number | undefined> {
  const path = sqlitePathOf(url);
  if (!path) return (await import('./postgres/inspect.ts')).inspectPostgres(url);
  checkSqliteDriver();
  return (await import('./sqlite/inspect.ts')).inspectSqlite(path);
}
