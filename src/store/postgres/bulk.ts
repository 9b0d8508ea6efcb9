// Whole PostgreSQL databases: reading one beside running bots, and filling an empty one.
import type pg from 'pg';
import { nameOf } from '../address.ts';
import { BATCH_SIZE, type Batches, type Entry, notEmpty } from '../database.ts';
import { MEANINGS_KEY } from '../records/species.ts';
import { connectPostgres } from './pool.ts';

const PROBE = 'SELECT key, value FROM public.keyv LIMIT 0';

/** Every record as of one moment, through a cursor. The adapter's own iterator has no snapshot and ends quietly on an error. */
export async function* scanPostgres(url: string): Batches {
  const { pool } = await connectPostgres(url, PROBE);
  const client = await pool.connect();
  try {
    await client.query(`BEGIN READ ONLY; DECLARE records NO SCROLL CURSOR FOR
      SELECT key, value FROM public.keyv WHERE value IS NOT NULL ORDER BY key COLLATE "C"`);
    for (;;) {
      const { rows } = await client.query<Entry>(`FETCH ${BATCH_SIZE} FROM records`);
      if (rows.length === 0) return;
      yield rows;
    }
  } finally {
    client.release(true);
    await pool.end();
  }
}

async function refuseIfUsed(client: pg.PoolClient, url: string): Promise<void> {
  const { rowCount } = await client.query('SELECT FROM public.keyv WHERE key <> $1 LIMIT 1', [MEANINGS_KEY]);
  if (rowCount) throw notEmpty(nameOf(url));
}

export async function fillPostgres(url: string, batches: Batches): Promise<void> {
  const { pool } = await connectPostgres(url, PROBE);
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    // The first look spares a store in use from waiting on the lock, which keeps the table empty until the import is in.
    await refuseIfUsed(client, url);
    await client.query('LOCK TABLE public.keyv IN EXCLUSIVE MODE');
    await refuseIfUsed(client, url);
    await client.query('DELETE FROM public.keyv WHERE key = $1', [MEANINGS_KEY]);
    for await (const batch of batches) {
      const columns = [batch.map(({ key }) => key), batch.map(({ value }) => value)];
      await client.query('INSERT INTO public.keyv SELECT * FROM unnest($1::text[], $2::text[])', columns);
    }
    await client.query('COMMIT');
  } finally {
    client.release(true);
    await pool.end();
  }
}
