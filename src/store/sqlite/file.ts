import { mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import KeyvSqlite from '@keyv/sqlite';
import type { Log } from '../../log.ts';
import { SetupError } from '../../setup-error.ts';
import type { Entry } from '../database.ts';
import { cannotOpen } from './faults.ts';
import { isUnmade } from './inspect.ts';
import { createPrivately, makePrivate } from './privacy.ts';

/** A null value deletes the record. */
export interface Write {
  key: string;
  value: string | null;
}

export class AtomicSqlite extends KeyvSqlite {
  constructor(path: string, busyTimeout = 5000) {
    super({ uri: `sqlite://${path}`, busyTimeout });
    // A failure to open is reported by the first query.
    this.on('error', () => {});
  }

  /** Keyv takes anything but text for a missing record, so a record that was pasted back as a blob would be lost. */
  override async getMany<Value>(keys: string[]): Promise<(Value | undefined)[]> {
    const select = 'SELECT key, CAST(value AS TEXT) AS value FROM keyv WHERE key IN (SELECT value FROM json_each(?))';
    const rows: (Pick<Entry, 'key'> & { value: Value })[] = await this.query(select, JSON.stringify(keys));
    const found = new Map(rows.map(({ key, value }) => [key, value]));
    return keys.map((key) => found.get(key));
  }

  /** The stock adapter writes several records one by one, and a kill between two of them tears a trade in half. */
  async setMany(entries: Write[]): Promise<void> {
    const rows = entries.map(() => '(?, ?)').join();
    const upsert = `INSERT INTO keyv (key, value) VALUES ${rows} ON CONFLICT (key) DO UPDATE SET value = excluded.value`;
    const values = entries.flatMap(({ key, value }) => [key, value]);
    await this.query(upsert, values);
  }
}

/** A SQLite file that only this process may write to. */
export interface ClaimedFile {
  path: string;
  adapter: AtomicSqlite;
  /** Whether the file had to be made. */
  isNew: boolean;
  close(): Promise<void>;
  /** Lets go of the claim but leaves the connection open, because closing it would write to the file. */
  abandon(): Promise<void>;
}

/** The garbage collector would close these. */
const abandoned: AtomicSqlite[] = [];

const SETUP = [
  'PRAGMA journal_mode = WAL',
  'PRAGMA synchronous = FULL',
  'PRAGMA secure_delete = ON',
  // Every commit waits out a checkpoint, so many short ones serve players better than the default's few long ones.
  'PRAGMA wal_autocheckpoint = 100',
  // A null is a tombstone. These sweep it within the statement that wrote it, so a deleted trainer leaves no key.
  ...['INSERT', 'UPDATE'].map(
    (event) =>
      `CREATE TEMP TRIGGER sweep_${event} AFTER ${event} ON main.keyv WHEN NEW.value IS NULL
       BEGIN DELETE FROM keyv WHERE key = NEW.key; END`,
  ),
  // SQLite opens a read-only file without complaint, so find out now rather than at the first catch.
  "INSERT INTO keyv (key, value) VALUES ('', NULL)",
];

/** Holds SQLite's own lock on a file beside the database. The system drops it when the process dies, however it dies. */
async function lock(adapter: AtomicSqlite, path: string): Promise<void> {
  try {
    await adapter.query('PRAGMA journal_mode = OFF');
    await adapter.query('BEGIN EXCLUSIVE');
  } catch (error) {
    if (!String(error).includes('SQLITE_BUSY')) throw error;
    throw new SetupError(
      `Another Tallgrass is already running on ${path}.`,
      'Stop it first, or give this one its own DATABASE_URL.',
    );
  }
}

/** `log` is told of a file that could not be made private. */
export async function claimFile(path: string, log?: Log): Promise<ClaimedFile> {
  const opened: AtomicSqlite[] = [];
  async function close(): Promise<void> {
    // One that never opened cannot be closed, and must not keep the lock from being let go.
    for (const adapter of opened.splice(0).reverse()) await adapter.disconnect().catch(() => {});
  }

  try {
    mkdirSync(dirname(path), { recursive: true });
    createPrivately(path);
    const realPath = realpathSync(path);
    createPrivately(`${realPath}.lock`);
    const lockFile = new AtomicSqlite(`${realPath}.lock`, 1000);
    opened.push(lockFile);
    await lock(lockFile, path);
    const isNew = isUnmade(path);
    const adapter = new AtomicSqlite(path);
    opened.push(adapter);
    for (const statement of SETUP) await adapter.query(statement);
    makePrivate(realPath, log);
    async function abandon(): Promise<void> {
      abandoned.push(adapter);
      await lockFile.disconnect();
    }
    return { path, adapter, isNew, close, abandon };
  } catch (error) {
    await close();
    throw cannotOpen(path, error);
  }
}
