import type pg from 'pg';
import type { Commit, Database, Entry, Reservation, Row } from '../database.ts';
import { textKeyv } from '../keyv.ts';
import { connectPostgres, QUERY_TIMEOUT_MS } from './pool.ts';
import { createReading, type Reading } from './reading.ts';
import { beginWithLocks, compareAndSet, selectRows, tryLocks } from './statements.ts';

type Connection = pg.Pool | pg.PoolClient;

const SEARCH = 'SELECT key, value FROM public.keyv WHERE strpos(key, $1) > 0 OR strpos(value, $1) > 0';
const KEYS_OF = 'SELECT key FROM public.keyv WHERE starts_with(key, $1) AND value IS NOT NULL';

/** Sends the statements in one round trip, and gives the rows of the one at `place`, which counts back from -1. */
async function rowsOf(connection: Connection, statements: string[], place = -1): Promise<Map<string, Row>> {
  const results = [await connection.query<{ key: string; value: string | null }>(statements.join(';\n'))].flat();
  const result = results.at(place);
  if (!result) throw new Error('PostgreSQL left a statement unanswered');
  return new Map(result.rows.map(({ key, value }) => [key, value ?? undefined]));
}

/** `opening` begins the transaction, unless it has begun. A move that lost finds the winner's rows remembered. */
async function save(connection: Connection, opening: string[], commit: Commit, reading: Reading): Promise<boolean> {
  const changed = await rowsOf(connection, [...opening, compareAndSet(commit), 'COMMIT'], -2);
  const isSaved = changed.size === 0;
  for (const [key, row] of isSaved ? commit.writes : changed) reading.remember(key, row ?? undefined);
  return isSaved;
}

/** One statement sees one moment, so a move that only reads needs no locks to know that its records belong together. */
async function isUnchanged(reads: Commit['reads'], reading: Reading): Promise<boolean> {
  if (reads.size === 0) return true;
  const present = await reading.read([...reads.keys()]);
  return [...reads.values()].every((row, at) => row === present[at]);
}

async function reserve(pool: pg.Pool, reserved: string[], expected: string[], reading: Reading): Promise<Reservation> {
  const client = await pool.connect();
  const known = new Map<string, Row>();
  let ended = false;
  // Throwing the connection away also rolls back, whatever state it is in.
  const close = (): void => client.release(!ended);

  async function fetch(opening: string[], keys: string[]): Promise<void> {
    const found = await rowsOf(client, [...opening, selectRows(keys)]);
    for (const key of keys) {
      known.set(key, found.get(key));
      reading.remember(key, found.get(key));
    }
  }

  /** Waiting for further locks would be out of order. */
  async function tryTake(names: string[]): Promise<boolean> {
    if (names.length === 0) return true;
    const { rows } = await client.query(tryLocks(names));
    return rows[0].free;
  }

  try {
    await fetch([beginWithLocks(reserved)], expected);
  } catch (error) {
    close();
    throw error;
  }
  return {
    async read(keys) {
      const unknown = keys.filter((key) => !known.has(key));
      if (unknown.length > 0) await fetch([], unknown);
      return keys.map((key) => known.get(key));
    },
    async commit(commit) {
      const hasLocks = await tryTake(commit.locks.filter((name) => !reserved.includes(name)));
      if (!hasLocks) await client.query('ROLLBACK');
      const isSaved = hasLocks && (await save(client, [], commit, reading));
      ended = true;
      return isSaved;
    },
    close,
  };
}

/** Other processes write to it too, so a commit stands only if what it read still does. */
export async function openPostgres(url: string): Promise<Database & { isNew: boolean }> {
  const probe = compareAndSet({ reads: new Map(), writes: new Map() });
  const { pool, adapter, isNew } = await connectPostgres(url, probe, QUERY_TIMEOUT_MS);
  const keyv = textKeyv(adapter);
  const reading = createReading(async (keys) => (await keyv.getMany(keys)).map((text) => text ?? undefined));
  return {
    isNew,
    read: reading.read,
    recall: reading.recall,
    readAhead: reading.readAhead,
    search: async (text) => (await pool.query<Entry>(SEARCH, [text])).rows,
    async keysOf(kindName) {
      const { rows } = await pool.query<{ key: string }>(KEYS_OF, [`${kindName}:`]);
      return rows.map(({ key }) => key);
    },
    commit(commit) {
      if (commit.writes.size === 0) return isUnchanged(commit.reads, reading);
      return save(pool, [beginWithLocks(commit.locks)], commit, reading);
    },
    reserve: (locks, expected) => reserve(pool, locks, expected, reading),
    async close() {
      if (!pool.ending) await pool.end();
    },
  };
}
