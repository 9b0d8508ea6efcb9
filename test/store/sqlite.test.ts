import { expect, it, vi } from 'vitest';
import { cached } from '../../src/store/sqlite/cache.ts';
import { groupCommits } from '../../src/store/sqlite/group-commit.ts';
import { sqlite } from './sqlite-backend.ts';
import { openStore, purses, put, stored, storeSuite } from './suite.ts';

storeSuite('SQLite', sqlite);

it('reads a record that was put back as a blob', async () => {
  const url = sqlite.newUrl();
  await sqlite.sql(url, `INSERT INTO keyv VALUES ('purse:a', CAST('${stored(5)}' AS BLOB))`);
  expect(await (await openStore(url)).store.peek(purses, 'a')).toEqual({ coins: 5 });
});

it('does not cache a slow read that a commit overtook', async () => {
  let finishRead = null;
  const read = () =>
    new Promise((resolve) => {
      finishRead = resolve;
    });
  const database = cached({ read, commit: async () => true });
  const slow = database.read(['key']);
  await put(database, { key: 'new' });
  finishRead(['old']);
  await slow;
  expect(await database.read(['key'])).toEqual(['new']);
});

it('lets commits that wait share one write, and its failure', async () => {
  const write = vi.fn().mockResolvedValueOnce().mockRejectedValueOnce(new Error('full')).mockResolvedValue();
  const commit = groupCommits(write);
  const results = await Promise.allSettled([commit(['a']), commit(['b', 'c']), commit(['d'])]);
  await commit(['e']);
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected']);
  expect(write.mock.calls.flat()).toEqual([['a'], ['b', 'c', 'd'], ['e']]);
});
