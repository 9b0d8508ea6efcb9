// The SQL of a commit. Several statements travel in one query, which can have no parameters, so values are escaped.
import { createHash } from 'node:crypto';
import pg from 'pg';
import type { Commit, Row } from '../database.ts';

/**
 * A process that hangs while it holds locks is cut off before the moves that wait for them give up. The limits are set
 * inside the transaction, because a pooler may give each transaction another connection.
 */
const BEGIN_MOVE = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL idle_in_transaction_session_timeout = '5s';
  SET LOCAL statement_timeout = '10s'`;

function textArray(texts: Iterable<Row | null>): string {
  const literals = Array.from(texts, (text) => (typeof text === 'string' ? pg.escapeLiteral(text) : 'NULL'));
  return `ARRAY[${literals.join()}]::text[]`;
}

function tableOf(rows: Map<string, Row | null>): string {
  return `unnest(${textArray(rows.keys())}, ${textArray(rows.values())})`;
}

/** A FROM clause with a row for each lock. PostgreSQL knows a lock by a `number`, so each name is hashed to one. */
function eachLock(names: string[]): string {
  const numbers = names.map((name) => createHash('sha256').update(name).digest().readBigInt64BE()).sort();
  return `FROM unnest('{${numbers.join()}}'::bigint[]) AS number`;
}

/**
 * Every process waits for its locks in the same order, so none can deadlock, and they end with the transaction, so a
 * lost connection leaves none behind. A statement sees the moment at which it began, so only a later one than this sees
 * what the locks' last holder wrote.
 */
export function beginWithLocks(names: string[]): string {
  return `${BEGIN_MOVE}; SELECT pg_advisory_xact_lock(number) ${eachLock(names)}`;
}

/** Gives `free`, which is true if it took them all. */
export function tryLocks(names: string[]): string {
  return `SELECT bool_and(pg_try_advisory_xact_lock(number)) AS free ${eachLock(names)}`;
}

export function selectRows(keys: readonly string[]): string {
  return `SELECT key, value FROM public.keyv WHERE key = ANY (${textArray(keys)})`;
}

/** Gives the present rows of the records that are no longer as they were read. It writes only if there is none. */
export function compareAndSet({ reads, writes }: Omit<Commit, 'locks'>): string {
  return `WITH
    changed AS (
      SELECT key, keyv.value FROM ${tableOf(reads)} AS seen (key, value) LEFT JOIN public.keyv USING (key)
      WHERE keyv.value IS DISTINCT FROM seen.value
    ),
    writes AS (SELECT key, value FROM ${tableOf(writes)} AS given (key, value) WHERE NOT EXISTS (SELECT FROM changed)),
    deleted AS (DELETE FROM public.keyv WHERE key = ANY (ARRAY(SELECT key FROM writes WHERE value IS NULL))),
    written AS (
      INSERT INTO public.keyv SELECT key, value FROM writes WHERE value IS NOT NULL
      ON CONFLICT (key) DO UPDATE SET value = excluded.value
    )
  SELECT key, value FROM changed`;
}
