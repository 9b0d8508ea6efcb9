// Whole SQLite files: reading one beside a running bot, and filling an empty one.
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { reasonOf, SetupError } from '../../setup-error.ts';
import { BATCH_SIZE, type Batches, type Entry, notEmpty } from '../database.ts';
import { MEANINGS_KEY } from '../records/species.ts';
import { DamagedFile, isDamage } from './faults.ts';
import { AtomicSqlite, claimFile } from './file.ts';
import { connect } from './inspect.ts';

function refuseIfMissing(path: string): void {
  const remedy = 'Check its path. DATABASE_URL and a relative path are both read from the folder that you are in.';
  if (!existsSync(path)) throw new SetupError(`There is no database at ${path}.`, remedy);
}

/** Attaches the file as `saved`, because the adapter would add its table to any file that it opened itself. */
async function attach(path: string): Promise<AtomicSqlite> {
  refuseIfMissing(path);
  const reader = new AtomicSqlite(':memory:');
  try {
    await reader.query('ATTACH ? AS saved', path);
    await reader.query('SELECT key, value FROM saved.keyv LIMIT 1');
    return reader;
  } catch (error) {
    await reader.disconnect();
    throw unreadable(path, error);
  }
}

function unreadable(path: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  if (isDamage(error)) return new DamagedFile(path, reasonOf(error));
  return new SetupError(
    `${path} cannot be read as a Tallgrass database (${reasonOf(error)}).`,
    'Check its path and permissions. If it is damaged or cut off, use an earlier backup.',
  );
}

async function refuseIfDamaged(reader: AtomicSqlite, path: string): Promise<void> {
  const [{ integrity_check: verdict }] = await reader.query('PRAGMA saved.integrity_check(1)');
  if (verdict !== 'ok') throw new DamagedFile(path, verdict);
}

/** Every record as of one moment. It leaves the files as they are, and a bot that is writing to them is not held up. */
export async function* scanSqlite(path: string): Batches {
  refuseIfMissing(path);
  const connection = await connect(path).catch((error: unknown) => Promise.reject(unreadable(path, error)));
  const query: <Found>(sql: string, ...values: unknown[]) => Promise<Found[]> = promisify<string, never[]>(
    connection.all.bind(connection),
  );
  try {
    await query('BEGIN');
    const [check] = await query<{ integrity_check: string }>('PRAGMA integrity_check(1)');
    if (check?.integrity_check !== 'ok') throw new DamagedFile(path, String(check?.integrity_check));
    const select = `SELECT key, CAST(value AS TEXT) AS value FROM keyv
      WHERE key > ? AND value IS NOT NULL ORDER BY key LIMIT ${BATCH_SIZE}`;
    let batch = await query<Entry>(select, '');
    while (batch.length > 0) {
      yield batch;
      batch = await query<Entry>(select, batch.at(-1)?.key);
    }
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    await promisify(connection.close.bind(connection))();
  }
}

export async function isEmptySqlite(path: string): Promise<boolean> {
  const reader = await attach(path);
  const rows = await reader
    .query('SELECT 1 FROM saved.keyv WHERE key <> ? LIMIT 1', MEANINGS_KEY)
    .finally(() => reader.disconnect());
  return rows.length === 0;
}

/** Copies the database as of one moment into an empty file. It runs off the main thread, so play goes on. */
export async function copySqlite(path: string, target: string): Promise<void> {
  const reader = await attach(path);
  try {
    // A copy of a damaged file could lack records, and push a whole backup out.
    await refuseIfDamaged(reader, path);
    await reader.query('VACUUM saved INTO ?', target);
  } catch (error) {
    throw isDamage(error) ? unreadable(path, error) : error;
  } finally {
    await reader.disconnect();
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
