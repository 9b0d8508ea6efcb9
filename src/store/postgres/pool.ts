import KeyvPostgres from '@keyv/postgres';
import pg from 'pg';
import { reasonOf, SetupError } from '../../setup-error.ts';
import { nameOf } from '../address.ts';

export interface Postgres {
  pool: pg.Pool;
  adapter: KeyvPostgres;
}

/** A process that hangs while it holds locks is cut off before the moves that wait for them give up. */
export const MOVE_TIMEOUTS: pg.PoolConfig = {
  idle_in_transaction_session_timeout: 5000,
  statement_timeout: 10_000,
  // The client's own limit, for a server that has gone silent.
  query_timeout: 12_000,
};

const REMEDIES: Record<string, string> = {
  '28000': 'Check the user in DATABASE_URL, and that pg_hba.conf lets it in.',
  '28P01': 'Check the user and password in DATABASE_URL.',
  '3D000': 'Create it with createdb, or mend its name in DATABASE_URL.',
  '42501': 'Make the user in DATABASE_URL the owner of that database.',
  '25006': 'Point DATABASE_URL at the primary server, which can be written to.',
};

/** The stock adapter shares one pool across the process, gives no way to begin a transaction, and ignores its errors. */
function adapterOn(pool: pg.Pool): KeyvPostgres {
  class PooledPostgres extends KeyvPostgres {
    override async connect(): Promise<KeyvPostgres['query']> {
      return async (sql, values) => (await pool.query(sql, values)).rows;
    }
  }
  return new PooledPostgres();
}

async function checkEncoding(pool: pg.Pool, url: string): Promise<void> {
  const [{ server_encoding: encoding }] = (await pool.query('SHOW server_encoding')).rows;
  if (['UTF8', 'SQL_ASCII'].includes(encoding)) return;
  throw new SetupError(
    `The database ${nameOf(url)} has the encoding ${encoding}, which cannot hold every name.`,
    'Make one with: createdb --encoding=UTF8 --template=template0',
  );
}

/** `probe` is a statement that needs every right that the caller will. */
export async function connectPostgres(url: string, probe: string, timeouts: pg.PoolConfig = {}): Promise<Postgres> {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'tallgrass',
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    ...timeouts,
  });
  // An unheard error would end the process. A query on a lost connection also rejects, and the pool makes another.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  let creating: unknown;
  try {
    await checkEncoding(pool, url);
    // Failing to create the table matters only if it is then missing: another process may have just made it.
    const adapter = adapterOn(pool).on('error', (error) => {
      creating = error;
    });
    await adapter.query(probe);
    return { pool, adapter };
  } catch (error) {
    await pool.end();
    if (error instanceof SetupError) throw error;
    const cause = creating ?? error;
    throw new SetupError(
      `The database ${nameOf(url)} cannot be opened (${reasonOf(cause)}).`,
      (cause instanceof pg.DatabaseError && REMEDIES[cause.code ?? '']) ||
        'Check that PostgreSQL is running, and the host, port, user and password in DATABASE_URL.',
    );
  }
}
