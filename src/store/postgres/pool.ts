import KeyvPostgres from '@keyv/postgres';
import pg from 'pg';
import { SetupError } from '../../setup-error.ts';
import { nameOf } from '../address.ts';
import { cannotOpen } from './faults.ts';

export interface Postgres {
  pool: pg.Pool;
  adapter: KeyvPostgres;
  /** Whether the table had to be made. */
  isNew: boolean;
}

/** The client's own limit, for a server that has gone silent. */
export const QUERY_TIMEOUT_MS = 12_000;

/** It sends no settings as it connects, because PgBouncer refuses them and some hosts ignore them. */
export function createPool(url: string, queryTimeoutMs?: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'tallgrass',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    query_timeout: queryTimeoutMs,
  });
  // An unheard error would end the process. A query on a lost connection also rejects, and the pool makes another.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** The stock adapter shares one pool across the process, gives no way to begin a transaction, and ignores its errors. */
function adapterOn(pool: pg.Pool): KeyvPostgres {
  class PooledPostgres extends KeyvPostgres {
    override async connect(): Promise<KeyvPostgres['query']> {
      return async (sql, values) => (await pool.query(sql, values)).rows;
    }
  }
  return new PooledPostgres();
}

export async function checkEncoding(pool: pg.Pool, url: string): Promise<void> {
  const { rows } = await pool.query('SHOW server_encoding');
  const encoding = rows[0].server_encoding;
  if (['UTF8', 'SQL_ASCII'].includes(encoding)) return;
  throw new SetupError(
    `The database ${nameOf(url)} has the encoding ${encoding}, which cannot hold every name.`,
    'Make one with: createdb --encoding=UTF8 --template=template0',
  );
}

export async function hasTable(pool: pg.Pool): Promise<boolean> {
  const { rows } = await pool.query("SELECT to_regclass('public.keyv') IS NOT NULL AS found");
  return rows[0].found;
}

/** Makes the table if it is missing. `probe` is a statement that needs every right that the caller will. */
export async function connectPostgres(url: string, probe: string, queryTimeoutMs?: number): Promise<Postgres> {
  const pool = createPool(url, queryTimeoutMs);
  let creationError: unknown;
  try {
    await checkEncoding(pool, url);
    const isNew = !(await hasTable(pool));
    const adapter = adapterOn(pool);
    // Failing to create the table matters only if it is then missing: another process may have just made it.
    adapter.on('error', (error) => {
      creationError = error;
    });
    await adapter.query(probe);
    return { pool, adapter, isNew };
  } catch (error) {
    await pool.end();
    throw cannotOpen(url, creationError ?? error);
  }
}
