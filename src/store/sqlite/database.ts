import type { Database } from '../database.ts';
import { textKeyv } from '../keyv.ts';
import { cached } from './cache.ts';
import type { ClaimedFile } from './file.ts';
import { groupCommits } from './group-commit.ts';

export function sqliteDatabase({ adapter, close }: ClaimedFile): Database {
  const keyv = textKeyv(adapter);
  const write = groupCommits<{ key: string; value: string | null }>((entries) => keyv.setMany(entries));
  // The file has no other writer, so what was read cannot have changed, and it is safe to cache.
  return cached({
    read: async (keys) => (await keyv.getMany([...keys])).map((text) => text ?? undefined),
    async commit({ writes }) {
      if (writes.size > 0) await write([...writes].map(([key, value]) => ({ key, value })));
      return true;
    },
    close,
  });
}
