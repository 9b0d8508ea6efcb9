import { LRUCache } from 'lru-cache';
import type { Database, Row } from '../database.ts';

const MOST_CHARACTERS = 3_000_000;
/** What a key and its place in the cache cost, in characters. */
const OVERHEAD = 200;
/** Cached for a key that has no record. */
const ABSENT = '';

/** Keeps recent records in memory. Only for a database that no other process writes to. */
export function cached(database: Database): Database {
  const rows = new LRUCache<string, string>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (text) => text.length + OVERHEAD,
  });
  /** The read that may fill each key. A commit revokes it, since that read may have seen the older text. */
  const filling = new Map<string, object>();

  async function fetch(keys: string[]): Promise<Map<string, Row>> {
    const thisRead = {};
    for (const key of keys) filling.set(key, thisRead);
    try {
      const found = await database.read(keys);
      for (const [at, key] of keys.entries()) {
        if (filling.get(key) !== thisRead) continue;
        // A record with no text is damaged, and must not be remembered as a missing one.
        if (found[at] === ABSENT) continue;
        rows.set(key, found[at] ?? ABSENT);
      }
      return new Map(keys.map((key, at) => [key, found[at]]));
    } finally {
      for (const key of keys) if (filling.get(key) === thisRead) filling.delete(key);
    }
  }

  return {
    async read(keys) {
      const hits = keys.map((key) => rows.get(key));
      const missing = keys.filter((_, at) => hits[at] === undefined);
      const fetched = missing.length > 0 ? await fetch(missing) : undefined;
      return keys.map((key, at) => hits[at] || fetched?.get(key));
    },
    async commit(commit) {
      let committed = false;
      try {
        committed = await database.commit(commit);
        return committed;
      } finally {
        for (const [key, text] of commit.writes) {
          filling.delete(key);
          if (committed) rows.set(key, text ?? ABSENT);
          else rows.delete(key);
        }
      }
    },
    search: (text) => database.search(text),
    keysOf: (kindName) => database.keysOf(kindName),
    close: () => database.close(),
  };
}
