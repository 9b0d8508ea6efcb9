import { createHash } from 'node:crypto';
import type { Database, Row } from './database.ts';
import { textKeyv } from './keyv.ts';
import { connectPostgres, inTransaction, MOVE_TIMEOUTS } from './postgres-pool.ts';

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

/**
 * Every process takes its locks in the order of their numbers, so none can deadlock, and they end with the transaction,
 * so a lost connection leaves none behind. Read committed lets the next statement see what their last holder wrote.
 */
function beginHolding(locks: string[]): string {
  const numbers = locks.map((name) => createHash('sha256').update(name).digest().readBigInt64BE()).sort();
  return `BEGIN ISOLATION LEVEL READ COMMITTED;
    SELECT pg_advisory_xact_lock(number) FROM unnest('{${numbers.join()}}'::bigint[]) AS number`;
}

/** Other processes write to it too, so nothing is cached, and a commit stands only if what it read still does. */
export async function openPostgres(url: string): Promise<Database> {
  const probe = COMPARE_AND_SET.replace(/\$\d/g, "'{}'");
  const { pool, adapter } = await connectPostgres(url, probe, MOVE_TIMEOUTS);
  const keyv = textKeyv(adapter);
  return {
    read: async (keys) => (await keyv.getMany([...keys])).map((text) => text ?? undefined),
    async commit({ reads, writes, locks }) {
      // One statement sees one moment, so a look needs no locks to know that its records belong together.
      if (writes.size === 0) return reads.size < 2 || (await pool.query(UNCHANGED, columnsOf(reads))).rows[0].unchanged;
      const { rows } = await inTransaction(pool, beginHolding(locks), (client) =>
        client.query(COMPARE_AND_SET, [...columnsOf(reads), ...columnsOf(writes)]),
      );
      return rows[0].unchanged;
    },
    close: () => pool.end(),
  };
}
