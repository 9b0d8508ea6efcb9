// Looks into a SQLite file and leaves it as it was. A bot may be running on it.
import { once } from 'node:events';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';
import { codeOf, SetupError } from '../../setup-error.ts';
import { cannotOpen, DamagedFile, permissionRemedy } from './faults.ts';

export interface Connection {
  query<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

export async function connect(path: string): Promise<Connection> {
  // A connection that may write would fold a waiting -wal file into the database. One that may not would leave a new
  // -wal file behind.
  const mode = existsSync(`${realpathSync(path)}-wal`) ? sqlite3.OPEN_READONLY : sqlite3.OPEN_READWRITE;
  const database = new sqlite3.Database(path, mode | sqlite3.OPEN_FULLMUTEX);
  await once(database, 'open');
  const query = promisify<string, never[]>(database.all.bind(database));
  return { query, close: promisify(database.close.bind(database)) };
}

/** Reads every page of the file. */
export async function refuseIfDamaged({ query }: Connection, path: string): Promise<void> {
  const [check] = await query<{ integrity_check: string }>('PRAGMA integrity_check(1)');
  if (check?.integrity_check !== 'ok') throw new DamagedFile(path, String(check?.integrity_check));
}

/** Throws if the file is damaged, and gives the number of records. */
export async function checkIntegrity(path: string): Promise<number> {
  const connection = await connect(path);
  try {
    await refuseIfDamaged(connection, path);
    const [count] = await connection.query<{ records: number }>('SELECT count(*) AS records FROM keyv');
    return count?.records ?? 0;
  } finally {
    await connection.close();
  }
}

/** SQLite treats a file of no bytes as a database that has yet to be made. */
export function isUnmade(path: string): boolean {
  return !statSync(path, { throwIfNoEntry: false })?.size;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** Throws unless this user may write to the file or folder, or make it. */
export function checkWritable(path: string): void {
  const existing = nearestExisting(path);
  try {
    accessSync(existing, constants.W_OK);
  } catch (error) {
    throw new SetupError(`${existing} cannot be written to (${codeOf(error)}).`, permissionRemedy());
  }
}

export async function inspectSqlite(path: string): Promise<number | undefined> {
  checkWritable(dirname(path));
  checkWritable(path);
  try {
    return isUnmade(path) ? undefined : await checkIntegrity(path);
  } catch (error) {
    throw cannotOpen(path, error);
  }
}
