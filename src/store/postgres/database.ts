import { createHash } from 'node:crypto';
import type pg from 'pg';
import type { Commit, Database, Entry, Row } from '../database.ts';
import { textKeyv } from '../keyv.ts';
import { connectPostgres, QUERY_TIMEOUT_MS } from './pool.ts';

const UNCHANGED = `SELECT NOT EXISTS (
  SELECT FROM unnest($1::text[], $2::text[]) AS seen (key, value) LEFT JOIN public.keyv USING (key)
  WHERE keyv.value IS DISTINCT FROM seen.value
) AS unchanged`;

const COMPARE_AND_SET = `WITH
  verdict AS (${UNCHANGED}),
  writes AS (SELECT key, value FROM unnest($3::text[], $4::text[]) AS given (key, value), verdict WHERE unchanged),
  deleted AS (DELETE FROM public.keyv WHERE key = ANY (ARRAY(SELECT key FROM writes WHERE value IS NULL))),
  written AS (
    INSERT INTO public.keyv SELECT key, value FROM writes WHERE value IS NOT NULL
    ON CONFLICT (key) DO UPDATE SET value = excluded.value
  )
SELECT unchanged FROM verdict`;

/**
 * A process that hangs while it holds locks is cut off before the moves that wait for them give up. The limits are set
 * inside the transaction, because a pooler may give each transaction another connection.
 */
const BEGIN_MOVE = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL idle_in_transaction_session_timeout = '5s';
  SET LOCAL statement_timeout = '10s'`;

async function search(connection: pg.Pool | pg.PoolClient, text: string): Promise<Entry[]> {
  const select = 'SELECT key, value FROM public.keyv WHERE strpos(key, $1) > 0 OR strpos(value, $1) > 0';
  const { rows } = await connection.query<Entry>(select, [text]);
  return rows;
}

async function keysOf(connection: pg.Pool | pg.PoolClient, kindName: string): Promise<string[]> {
  const select = 'SELECT key FROM public.keyv WHERE starts_with(key, $1) AND value IS NOT NULL';
  const { rows } = await connection.query<{ key: string }>(select, [`${kindName}:`]);
  return rows.map(({ key }) => key);
}

const columnsOf = (rows: Map<string, Row | null>): unknown[] => [[...rows.keys()], [...rows.values()]];

/** A FROM clause with a row for each lock. PostgreSQL knows a lock by a `number`, so each name is hashed to one. */
function eachLock(names: string[]): string {
  const numbers = names.map((name) => createHash('sha256').update(name).digest().readBigInt64BE()).sort();
  return `FROM unnest('{${numbers.join()}}'::bigint[]) AS number`;
}

/**
 * Every process waits for its locks in the same order, so none can deadlock, and they end with the transaction, so a
 * lost connection leaves none behind. Read committed lets each later statement see what their last holder wrote.
 */
async function reserve(pool: pg.Pool, reserved: string[]): Promise<Database> {
  const client = await pool.connect();
  let ended = false;
  // Throwing the connection away also rolls back, whatever state it is in.
  const close = async (): Promise<void> => client.release(!ended);
  try {
    await client.query(`${BEGIN_MOVE}; SELECT pg_advisory_xact_lock(number) ${eachLock(reserved)}`);
  } catch (error) {
    await close();
    throw error;
  }

  /** Waiting for further locks would be out of order. */
  async function tryTake(names: string[]): Promise<boolean> {
    if (names.length === 0) return true;
    const { rows } = await client.query(
      `SELECT bool_and(pg_try_advisory_xact_lock(number)) AS free ${eachLock(names)}`,
    );
    return rows[0].free;
  }

  async function writeIfUnchanged({ reads, writes, locks }: Commit): Promise<boolean> {
    const hasLocks = await tryTake(locks.filter((name) => !reserved.includes(name)));
    if (!hasLocks) return false;
    const { rows } = await client.query(COMPARE_AND_SET, [...columnsOf(reads), ...columnsOf(writes)]);
    return rows[0].unchanged;
  }

  return {
    async read(keys) {
      const { rows } = await client.query<Entry>('SELECT key, value FROM public.keyv WHERE key = ANY ($1)', [keys]);
      const found = new Map(rows.map(({ key, value }) => [key, value]));
      return keys.map((key) => found.get(key) ?? undefined);
    },
    search: (text) => search(client, text),
    keysOf: (kindName) => keysOf(client, kindName),
    async commit(commit) {
      const saved = await writeIfUnchanged(commit);
      await client.query('COMMIT');
      ended = true;
      return saved;
    },
    close,
  };
}

/** One statement sees one moment, so a move that only reads needs no locks to know that its records belong together. */
async function isUnchanged(pool: pg.Pool, reads: Commit['reads']): Promise<boolean> {
  if (reads.size < 2) return true;
  const { rows } = await pool.query(UNCHANGED, columnsOf(reads));
  return rows[0].unchanged;
}

/** Other processes write to it too, so nothing is cached, and a commit stands only if what it read still does. */
export async function openPostgres(url: string): Promise<Database & { isNew: boolean }> {
  const probe = COMPARE_AND_SET.replace(/\$\d/g, "'{}'");
  const { pool, adapter, isNew } = await connectPostgres(url, probe, QUERY_TIMEOUT_MS);
  const keyv = textKeyv(adapter);
  return {
    isNew,
    read: async (keys) => (await keyv.getMany([...keys])).map((text) => text ?? undefined),
    search: (text) => search(pool, text),
    keysOf: (kindName) => keysOf(pool, kindName),
    async commit(commit) {
      if (commit.writes.size === 0) return isUnchanged(pool, commit.reads);
      const view = await reserve(pool, commit.locks);
      return view.commit(commit).finally(view.close);
    },
    reserve: (locks) => reserve(pool, locks),
    async close() {
      if (!pool.ending) await pool.end();
    },
  };
}
