import { expect, test } from 'vitest';
import { noModeration } from '../../src/engine/moderation.ts';
import { encode, isSalvaged } from '../../src/store/record-kind.ts';
import { moderations } from '../../src/store/records/policy.ts';
import { memoryGame } from '../support/memory-game.ts';

const TEXT = encode(moderations, { ...noModeration(), words: ['rude'] });

function moderated() {
  const rows = new Map([['moderation:1', TEXT]]);
  const { store } = memoryGame(1, rows);
  return { store, peek: () => store.peek(moderations, '1'), replace: (text) => rows.set('moderation:1', text) };
}

test('an unchanged moderation is parsed once for all who peek, and a move has a copy of its own', async () => {
  const { store, peek } = moderated();
  const shared = await peek();
  await store.transact(async (tx) => (await tx.get(moderations, '1')).words.push('unsaved'));
  expect(await peek()).toBe(shared);
  expect(shared.words).toEqual(['rude']);
});

test('a change to its text is seen at once, and so is damage, which is salvaged anew for each reader', async () => {
  const { peek, replace } = moderated();
  await peek();
  replace(TEXT.replace('rude', 'vile'));
  expect((await peek()).words).toEqual(['vile']);
  replace(TEXT.slice(1));
  expect(isSalvaged(await peek())).toBe(true);
  expect(await peek()).not.toBe(await peek());
});
