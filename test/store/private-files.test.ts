import { chmodSync, copyFileSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/open.ts';
import { scratchFolder } from '../support/table.ts';

const NAMES = ['game.sqlite', 'game.sqlite-shm', 'game.sqlite-wal', 'game.sqlite.lock'];
const ALL_PRIVATE = Object.fromEntries(NAMES.map((name) => [name, '600']));

const modesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, (statSync(join(folder, name)).mode & 0o777).toString(8)]),
  );

async function openIn(folder) {
  const database = await openDatabase(`sqlite://${join(folder, 'game.sqlite')}`);
  onTestFinished(database.close);
  return database;
}

test('a new database and its side files are private', async () => {
  const folder = scratchFolder();
  expect((await openIn(folder)).isNew).toBe(true);
  expect(modesIn(folder)).toEqual(ALL_PRIVATE);
});

test.each([
  ['by its name', (folder) => folder],
  [
    'through a link',
    (folder) => {
      const elsewhere = scratchFolder();
      symlinkSync(join(folder, 'game.sqlite'), join(elsewhere, 'game.sqlite'));
      return elsewhere;
    },
  ],
])('the readable files of a killed bot are made private when they are opened %s', async (_, reach) => {
  const [live, folder] = [scratchFolder(), scratchFolder()];
  await (await openIn(live)).commit({ writes: new Map([['a', 'saved']]), reads: new Map(), locks: [] });
  for (const name of NAMES) {
    copyFileSync(join(live, name), join(folder, name));
    chmodSync(join(folder, name), 0o644);
  }
  expect(await (await openIn(reach(folder))).read(['a'])).toEqual(['saved']);
  expect(modesIn(folder)).toEqual(ALL_PRIVATE);
});
