// Looks into a PostgreSQL database, and makes nothing in it.
import { SetupError } from '../../setup-error.ts';
import { nameOf } from '../address.ts';
import { cannotOpen, MAKE_OWNER, USE_PRIMARY } from './faults.ts';
import { checkEncoding, createPool, hasTable, QUERY_TIMEOUT_MS } from './pool.ts';

const MAY_CREATE = "SELECT has_schema_privilege('public', 'CREATE') AS allowed";
const MAY_PLAY = `SELECT bool_and(has_table_privilege('public.keyv', privilege)) AS allowed
  FROM unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege`;

export async function inspectPostgres(url: string): Promise<number | undefined> {
  const pool = createPool(url, QUERY_TIMEOUT_MS);
  const firstRow = async (sql: string): Promise<Record<string, unknown>> => (await pool.query(sql)).rows[0];
  try {
    await checkEncoding(pool, url);
    const { transaction_read_only: readOnly } = await firstRow('SHOW transaction_read_only');
    if (readOnly === 'on') throw new SetupError(`The database ${nameOf(url)} is read-only.`, USE_PRIMARY);

    const isMade = await hasTable(pool);
    const { allowed } = await firstRow(isMade ? MAY_PLAY : MAY_CREATE);
    if (!allowed) throw new SetupError(`This user may not write to the database ${nameOf(url)}.`, MAKE_OWNER);
    if (!isMade) return undefined;

    const { records } = await firstRow('SELECT count(value) AS records FROM public.keyv');
    return Number(records);
  } catch (error) {
    throw cannotOpen(url, error);
  } finally {
    await pool.end();
  }
}
