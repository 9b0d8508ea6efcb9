import type { Log } from '../../log.ts';
import type { Database } from '../database.ts';
import { textKeyv } from '../keyv.ts';
import { cached } from './cache.ts';
import { type ClaimedFile, claimFile, type Write } from './file.ts';
import { groupCommits } from './group-commit.ts';
import { guardFile } from './guard.ts';

const SEARCH = `SELECT key, CAST(value AS TEXT) AS value FROM keyv
  WHERE instr(key, ?1) OR instr(CAST(value AS TEXT), ?1)`;

/** A semicolon is the character after a colon. */
const KEYS_OF = "SELECT key FROM keyv WHERE key > ?1 || ':' AND key < ?1 || ';'";

export async function openSqlite(path: string, log?: Log): Promise<Database & { isNew: boolean }> {
  const file = await claimFile(path, log);
  return { ...sqliteDatabase(file, log), isNew: file.isNew };
}

export function sqliteDatabase(file: ClaimedFile, log?: Log): Database {
  const keyv = textKeyv(file.adapter);
  const guard = guardFile(file, log);
  const write = groupCommits<Write>((entries) => guard.write(() => keyv.setMany(entries)));
  // The file has no other writer, so what was read cannot have changed, and it is safe to cache.
  return cached({
    async read(keys) {
      const texts = await guard.read(() => keyv.getMany([...keys]));
      return texts.map((text) => text ?? undefined);
    },
    search: (text) => guard.read(() => file.adapter.query(SEARCH, text)),
    async keysOf(kindName) {
      const rows: { key: string }[] = await guard.read(() => file.adapter.query(KEYS_OF, kindName));
      return rows.map(({ key }) => key);
    },
    async commit({ writes }) {
      // A move that only looked may have read nothing but the cache, which outlives a lost file.
      if (writes.size === 0) await guard.check();
      else await write([...writes].map(([key, value]) => ({ key, value })));
      return true;
    },
    close: guard.close,
  });
}
