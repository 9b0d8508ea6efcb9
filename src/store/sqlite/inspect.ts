// Looks into a SQLite file and leaves it as it was. A bot may be running on it.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';
import { codeOf, SetupError } from '../../setup-error.ts';
import { BATCH_SIZE, type Batches, type Entry } from '../database.ts';
import { cannotOpen, DamagedFile, permissionRemedy } from './faults.ts';

export function connect(path: string): Promise<sqlite3.Database> {
  // A connection that may write would fold a waiting -wal file into the database. One that may not would leave a new
  // -wal file behind.
  const mode = existsSync(`${realpathSync(path)}-wal`) ? sqlite3.OPEN_READONLY : sqlite3.OPEN_READWRITE;
  return new Promise((resolve, reject) => {
    const connection: sqlite3.Database = new sqlite3.Database(path, mode | sqlite3.OPEN_FULLMUTEX, (error) =>
      error ? reject(error) : resolve(connection),
    );
  });
}

/** Reads every page of the file, throws if any is damaged, and gives the number of records. */
export async function checkIntegrity(path: string): Promise<number> {
  const connection = await connect(path);
  const firstRow = promisify<string, Record<string, unknown>>(connection.get.bind(connection));
  try {
    const { integrity_check: verdict } = await firstRow('PRAGMA integrity_check(1)');
    if (verdict !== 'ok') throw new DamagedFile(path, String(verdict));
    const { records } = await firstRow('SELECT count(*) AS records FROM keyv');
    return Number(records);
  } finally {
    await promisify(connection.close.bind(connection))();
  }
}

/** Every record. Unlike an export's scan, it folds no waiting -wal file into the database. */
export async function* browseSqlite(path: string): Batches {
  const connection = await connect(path);
  const select = `SELECT key, CAST(value AS TEXT) AS value FROM keyv
    WHERE key > ? AND value IS NOT NULL ORDER BY key LIMIT ${BATCH_SIZE}`;
  const rowsOf = promisify<string, string, Entry[]>(connection.all.bind(connection));
  try {
    let batch = await rowsOf(select, '');
    while (batch.length > 0) {
      yield batch;
      batch = await rowsOf(select, batch.at(-1)?.key ?? '');
    }
  } finally {
    await promisify(connection.close.bind(connection))();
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
