// Picks the database that a URL names. Only its driver is loaded.
import type { Log } from '../log.ts';
import type { Batches, Database } from './database.ts';
import { checkedSqlitePath } from './sqlite/driver.ts';

/** `log` is told if a SQLite file cannot be made private, or is lost while it is open. */
export async function openDatabase(url: string, log?: Log): Promise<Database & { isNew: boolean }> {
  const path = checkedSqlitePath(url);
  if (path) return (await import('./sqlite/database.ts')).openSqlite(path, log);
  return (await import('./postgres/database.ts')).openPostgres(url);
}

/** Every record as of one moment, in order of key. The bot may be running. */
export async function* scanDatabase(url: string): Batches {
  const path = checkedSqlitePath(url);
  if (path) yield* (await import('./sqlite/bulk.ts')).scanSqlite(path);
  else yield* (await import('./postgres/bulk.ts')).scanPostgres(url);
}

/** Puts all of the records into an empty database, or none of them. */
export async function fillDatabase(url: string, batches: Batches): Promise<void> {
  const path = checkedSqlitePath(url);
  if (path) return (await import('./sqlite/bulk.ts')).fillSqlite(path, batches);
  return (await import('./postgres/bulk.ts')).fillPostgres(url, batches);
}

/** Checks that the bot could use it, and changes nothing. Gives its number of records, unless it has yet to be made. */
export async function inspectDatabase(url: string): Promise<number | undefined> {
  const path = checkedSqlitePath(url);
  if (path) return (await import('./sqlite/inspect.ts')).inspectSqlite(path);
  return (await import('./postgres/inspect.ts')).inspectPostgres(url);
}
