// Spares round trips to a database that may be far away. Reads travel together, and their rows are remembered.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Database, Row } from '../database.ts';

const MOST_CHARACTERS = 4_000_000;
/** What a key and its place in the cache cost, in characters. */
const OVERHEAD = 200;

export interface Reading extends Required<Pick<Database, 'read' | 'recall' | 'readAhead'>> {
  /** Notes what the database was just seen to hold. */
  remember(key: string, row: Row): void;
}

interface Trip {
  keys: Set<string>;
  rows: Promise<Map<string, Row>>;
}

/** `select` must read all of its keys at one moment. */
export function createReading(select: (keys: string[]) => Promise<Row[]>): Reading {
  const remembered = new LRUCache<string, { row: Row }>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ row = '' }) => row.length + OVERHEAD,
  });
  /** The trip that has yet to leave. Nobody joins one that has left, since its rows may be older than their question. */
  let boarding: Trip | undefined;

  function remember(key: string, row: Row): void {
    const known = remembered.get(key);
    if (!known || known.row !== row) remembered.set(key, { row });
  }

  async function travel(wanted: Set<string>): Promise<Map<string, Row>> {
    await nextTurn();
    boarding = undefined;
    // No stored key has a NUL, and one in the query would fail everybody's read.
    const keys = [...wanted].filter((key) => !key.includes('\0'));
    const before = keys.map((key) => remembered.peek(key));
    const rows = await select(keys);
    for (const [at, key] of keys.entries()) {
      // What a commit has noted meanwhile is more likely to be the newer.
      if (remembered.peek(key) === before[at]) remember(key, rows[at]);
    }
    return new Map(keys.map((key, at) => [key, rows[at]]));
  }

  function board(keys: readonly string[]): Trip['rows'] {
    if (!boarding) {
      const wanted = new Set<string>();
      boarding = { keys: wanted, rows: travel(wanted) };
    }
    for (const key of keys) boarding.keys.add(key);
    return boarding.rows;
  }

  return {
    remember,
    async read(keys) {
      const rows = await board(keys);
      return keys.map((key) => rows.get(key));
    },
    async recall(keys) {
      const known = keys.map((key) => remembered.get(key));
      const unknown = keys.filter((_, at) => !known[at]);
      const fetched = unknown.length > 0 ? await board(unknown) : undefined;
      return keys.map((key, at) => known[at]?.row ?? fetched?.get(key));
    },
    readAhead(key) {
      // If it fails, whoever needs the row asks for it, and is told.
      if (!remembered.has(key)) board([key]).catch(() => {});
    },
  };
}
