import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import KeyvSqlite from '@keyv/sqlite';
import { SetupError } from '../setup-error.ts';
import { cached } from './cache.ts';
import type { Database } from './database.ts';
import { groupCommits } from './group-commit.ts';
import { textKeyv } from './keyv.ts';

/** The stock adapter writes several records one by one, and a kill between two of them tears a trade in half. */
class AtomicSqlite extends KeyvSqlite {
  constructor(path: string, busyTimeout: number) {
    super({ uri: `sqlite://${path}`, busyTimeout });
    // A failure to open is reported by the first query.
    this.on('error', () => {});
  }

  async setMany(entries: { key: string; value: string | null }[]): Promise<void> {
    const rows = entries.map(() => '(?, ?)').join();
    const upsert = `INSERT INTO keyv (key, value) VALUES ${rows} ON CONFLICT (key) DO UPDATE SET value = excluded.value`;
    await this.query(
      upsert,
      entries.flatMap(({ key, value }) => [key, value]),
    );
  }
}

const SETUP = [
  'PRAGMA journal_mode = WAL',
  'PRAGMA synchronous = FULL',
  'PRAGMA secure_delete = ON',
  // A null is a tombstone. These sweep it within the statement that wrote it, so a deleted trainer leaves no key.
  ...['INSERT', 'UPDATE'].map(
    (event) =>
      `CREATE TEMP TRIGGER sweep_${event} AFTER ${event} ON main.keyv WHEN NEW.value IS NULL
       BEGIN DELETE FROM keyv WHERE key = NEW.key; END`,
  ),
];

/** Holds SQLite's own lock on a file beside the database. The system drops it when the process dies, however it dies. */
async function claim(path: string): Promise<AtomicSqlite> {
  const lock = new AtomicSqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, 1000);
  try {
    await lock.query('PRAGMA journal_mode = OFF');
    await lock.query('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    if (!String(error).includes('SQLITE_BUSY')) throw error;
    throw new SetupError(
      `Another Tallgrass is already running on ${path}.`,
      'Stop it first, or give this one its own DATABASE_URL.',
    );
  }
}

export async function openSqlite(path: string): Promise<Database> {
  let lock: AtomicSqlite | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    lock = await claim(path);
    const adapter = new AtomicSqlite(path, 5000);
    for (const statement of SETUP) await adapter.query(statement);
    // SQLite opens a read-only file without complaint, so find out now rather than at the first catch.
    await adapter.query("INSERT INTO keyv (key, value) VALUES ('', NULL)");
    return databaseOn(adapter, lock);
  } catch (error) {
    await lock?.disconnect();
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `The database ${path} cannot be opened (${error instanceof Error ? error.message : error}).`,
      'Check that DATABASE_URL names a Tallgrass database, or a new file, in a folder that this user may write to.',
    );
  }
}

function databaseOn(adapter: AtomicSqlite, lock: AtomicSqlite): Database {
  const keyv = textKeyv(adapter);
  const write = groupCommits<{ key: string; value: string | null }>((entries) => keyv.setMany(entries));
  // The file has no other writer, so what was read cannot have changed, and it is safe to cache.
  return cached({
    read: async (keys) => (await keyv.getMany([...keys])).map((text) => text ?? undefined),
    async commit({ writes }) {
      if (writes.size > 0) await write([...writes].map(([key, value]) => ({ key, value })));
      return true;
    },
    async close() {
      await keyv.disconnect();
      await lock.disconnect();
    },
  });
}
