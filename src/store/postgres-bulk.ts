// Whole PostgreSQL databases: reading one beside running bots, and filling an empty one.
import { nameOf } from './address.ts';
import { BATCH_SIZE, type Batches, type Entry, notEmpty } from './database.ts';
import { connectPostgres, inTransaction } from './postgres-pool.ts';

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

export async function fillPostgres(url: string, batches: Batches): Promise<void> {
  const { pool } = await connectPostgres(url, PROBE);
  try {
    // The lock keeps the table empty until the import is in. A store that is in use is refused without waiting for it.
    const anyRecord = 'SELECT FROM public.keyv LIMIT 1';
    if ((await pool.query(anyRecord)).rowCount) throw notEmpty(nameOf(url));
    await inTransaction(pool, 'BEGIN; LOCK TABLE public.keyv IN EXCLUSIVE MODE', async (client) => {
      if ((await client.query(anyRecord)).rowCount) throw notEmpty(nameOf(url));
      for await (const batch of batches) {
        const columns = [batch.map(({ key }) => key), batch.map(({ value }) => value)];
        await client.query('INSERT INTO public.keyv SELECT * FROM unnest($1::text[], $2::text[])', columns);
      }
    });
  } finally {
    await pool.end();
  }
}
