import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addToBox, readBox, removeFromBox, replaceInBox } from '../../src/game/collection/box.ts';
import { eraseBox } from '../../src/game/collection/box-pages.ts';
import { play } from '../../src/game/play.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const ASH = { id: '1', name: 'Ash' };

/** Rows that note which are read, and whose next commit can be made to fail. */
class Rows extends Map {
  read = [];
  failing = false;
  get(key) {
    this.read.push(key);
    return super.get(key);
  }
  set(key, text) {
    if (this.failing) throw new Error('The disk is full');
    return super.set(key, text);
  }
  pokemon() {
    const pages = [...this].filter(([key]) => key.startsWith('box:'));
    pages.sort(([a], [b]) => a.split(':')[2] - b.split(':')[2]);
    return pages.flatMap(([, text]) => JSON.parse(text).value);
  }
}

async function boxOf(count) {
  const rows = new Rows();
  const visit = visitBy(memoryGame(1, rows), ASH);
  await play(visit, (turn) => givePokemon(turn, Array(count).fill({ number: 1 })));
  async function pagesRead() {
    rows.read = [];
    await play(visit, readBox);
    return rows.read.filter((key) => key.startsWith('box:')).length;
  }
  return { rows, visit, pagesRead };
}

test('a large box is read once, and after a catch only the pages near it are', async () => {
  const { visit, pagesRead } = await boxOf(1499);
  expect([await pagesRead(), await pagesRead()]).toEqual([30, 0]);
  await play(visit, (turn) => givePokemon(turn, [{ number: 4 }]));
  expect([await pagesRead(), await pagesRead()]).toEqual([10, 0]);
});

test.each([
  ['missing, as in format 1', (rows) => rows.delete('revisions:1')],
  ['unreadable', (rows) => rows.set('revisions:1', '{')],
])('revisions that are %s are made at the first read', async (_, spoil) => {
  const { rows, pagesRead } = await boxOf(1000);
  await pagesRead();
  spoil(rows);
  expect([await pagesRead(), await pagesRead()]).toEqual([20, 0]);
});

test('empty pages are not read, a small box has no revisions, and erasing leaves none', async () => {
  const { rows, visit, pagesRead } = await boxOf(1000);
  await play(visit, async (turn) => removeFromBox(turn, (await readBox(turn)).slice(1)));
  expect(await pagesRead()).toBe(1);
  await play(visit, eraseBox);
  expect([...rows.keys()].filter((key) => /^(box|revisions):/.test(key))).toEqual([]);
  expect((await boxOf(500)).rows.has('revisions:1')).toBe(false);
});

const pickFrom = async (turn, at) => (await readBox(turn)).slice(at, at + 1);
const CHANGES = {
  add: (turn, at) => addToBox(turn, { id: turn.game.newId(), number: 4, name: 'Charmander', cp: 1, at }),
  remove: async (turn, at) => removeFromBox(turn, await pickFrom(turn, at)),
  async rename(turn, at) {
    const renamed = (await pickFrom(turn, at)).map((one) => ({ ...one, nickname: turn.game.newId() }));
    await replaceInBox(turn, renamed);
  },
  async startAgain(turn) {
    eraseBox(turn);
    turn.trainer.box = [];
    await givePokemon(turn, Array(520).fill({ number: 7 }));
  },
};

test('two processes always read what is stored, through refusals, failed commits and restores', async () => {
  const step = fc.record({
    process: fc.nat(1),
    change: fc.constantFrom('add', 'remove', 'rename', 'rename', 'startAgain'),
    at: fc.nat(560),
    ending: fc.constantFrom('saved', 'saved', 'saved', 'refused', 'failed', 'restored'),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 12 }), async (steps) => {
    const { rows, visit } = await boxOf(560);
    const visits = [visit, visitBy(memoryGame(2, rows), ASH)];
    const backup = [...rows];
    for (const { process, change, at, ending } of steps) {
      rows.failing = ending === 'failed' && change !== 'startAgain';
      const move = play(visits[process], async (turn) => {
        await readBox(turn);
        await CHANGES[change](turn, at);
        await readBox(turn);
        return ending === 'refused' ? { refused: 'gone' } : undefined;
      });
      await move.catch((error) => expect(error.name).toBe('CommitFailed'));
      rows.failing = false;
      if (ending === 'restored') {
        rows.clear();
        for (const [key, text] of backup) rows.set(key, text);
      }
      for (const one of visits) expect(JSON.stringify(await play(one, readBox))).toBe(JSON.stringify(rows.pokemon()));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
