// Whole SQLite files: reading one beside a running bot, and filling an empty one.
import { existsSync } from 'node:fs';
import { reasonOf, SetupError } from '../../setup-error.ts';
import { BATCH_SIZE, type Batches, type Entry, notEmpty } from '../database.ts';
import { MEANINGS_KEY } from '../records/species.ts';
import { DamagedFile, isDamage } from './faults.ts';
import { claimFile } from './file.ts';
import { type Connection, connect, refuseIfDamaged } from './inspect.ts';

function unreadable(path: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  if (isDamage(error)) return new DamagedFile(path, reasonOf(error));
  return new SetupError(
    `${path} cannot be read as a Tallgrass database (${reasonOf(error)}).`,
    'Check its path and permissions. If it is damaged or cut off, use an earlier backup.',
  );
}

async function openExisting(path: string): Promise<Connection> {
  const remedy = 'Check its path. DATABASE_URL and a relative path are both read from the folder that you are in.';
  if (!existsSync(path)) throw new SetupError(`There is no database at ${path}.`, remedy);
  let connection: Connection | undefined;
  try {
    connection = await connect(path);
    await connection.query('SELECT key, value FROM keyv LIMIT 1');
    return connection;
  } catch (error) {
    await connection?.close();
    throw unreadable(path, error);
  }
}

/** Every record as of one moment. It leaves the files as they are, and a bot that is writing to them is not held up. */
export async function* scanSqlite(path: string): Batches {
  const connection = await openExisting(path);
  try {
    await connection.query('BEGIN');
    await refuseIfDamaged(connection, path);
    const select = `SELECT key, CAST(value AS TEXT) AS value FROM keyv
      WHERE key > ? AND value IS NOT NULL ORDER BY key LIMIT ${BATCH_SIZE}`;
    let batch = await connection.query<Entry>(select, '');
    while (batch.length > 0) {
      yield batch;
      batch = await connection.query<Entry>(select, batch.at(-1)?.key);
    }
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    await connection.close();
  }
}

export async function isEmptySqlite(path: string): Promise<boolean> {
  const { query, close } = await openExisting(path);
  const rows = await query('SELECT 1 FROM keyv WHERE key <> ? LIMIT 1', MEANINGS_KEY).finally(close);
  return rows.length === 0;
}

/** Copies the database as of one moment into an empty file. It runs off the main thread, so play goes on. */
export async function copySqlite(path: string, target: string): Promise<void> {
  const connection = await openExisting(path);
  try {
    // A copy of a damaged file could lack records, and push a whole backup out.
    await refuseIfDamaged(connection, path);
    await connection.query('VACUUM INTO ?', target);
  } catch (error) {
    throw isDamage(error) ? unreadable(path, error) : error;
  } finally {
    await connection.close();
  }
}

export async function fillSqlite(path: string, batches: Batches): Promise<void> {
  const { adapter, close } = await claimFile(path);
  try {
    await adapter.query('BEGIN IMMEDIATE');
    await adapter.query('DELETE FROM keyv WHERE key = ?', MEANINGS_KEY);
    const rows = await adapter.query('SELECT 1 FROM keyv LIMIT 1');
    if (rows.length > 0) throw notEmpty(path);
    for await (const batch of batches) await adapter.setMany(batch);
    await adapter.query('COMMIT');
  } finally {
    // Closing rolls back whatever was not committed.
    await close();
  }
}
