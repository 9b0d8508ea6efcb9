import { createHash } from 'node:crypto';
import type pg from 'pg';
import type { Database, Entry, Row } from '../database.ts';
import { textKeyv } from '../keyv.ts';
import { connectPostgres, MOVE_TIMEOUTS } from './pool.ts';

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

const columnsOf = (rows: Map<string, Row | null>): unknown[] => [[...rows.keys()], [...rows.values()]];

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
    await client.query(
      `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(number) ${eachLock(reserved)}`,
    );
  } catch (error) {
    await close();
    throw error;
  }

  /** Waiting for further locks would be out of order. */
  async function tryTake(names: string[]): Promise<boolean> {
    if (names.length === 0) return true;
    return (await client.query(`SELECT bool_and(pg_try_advisory_xact_lock(number)) AS free ${eachLock(names)}`)).rows[0]
      .free;
  }

  return {
    async read(keys) {
      const { rows } = await client.query<Entry>('SELECT key, value FROM public.keyv WHERE key = ANY ($1)', [keys]);
      const found = new Map(rows.map(({ key, value }) => [key, value]));
      return keys.map((key) => found.get(key) ?? undefined);
    },
    async commit({ reads, writes, locks }) {
      const saved =
        (await tryTake(locks.filter((name) => !reserved.includes(name)))) &&
        (await client.query(COMPARE_AND_SET, [...columnsOf(reads), ...columnsOf(writes)])).rows[0].unchanged;
      await client.query('COMMIT');
      ended = true;
      return saved;
    },
    close,
  };
}

/** Other processes write to it too, so nothing is cached, and a commit stands only if what it read still does. */
export async function openPostgres(url: string): Promise<Database> {
  const probe = COMPARE_AND_SET.replace(/\$\d/g, "'{}'");
  const { pool, adapter } = await connectPostgres(url, probe, MOVE_TIMEOUTS);
  const keyv = textKeyv(adapter);
  return {
    read: async (keys) => (await keyv.getMany([...keys])).map((text) => text ?? undefined),
    async commit(commit) {
      const { reads, writes, locks } = commit;
      // One statement sees one moment, so a look needs no locks to know that its records belong together.
      if (writes.size === 0) return reads.size < 2 || (await pool.query(UNCHANGED, columnsOf(reads))).rows[0].unchanged;
      const view = await reserve(pool, locks);
      return view.commit(commit).finally(view.close);
    },
    reserve: (locks) => reserve(pool, locks),
    close: () => pool.end(),
  };
}
