import { expect, test } from 'vitest';
import { play } from '../../src/game/play.ts';
import { recordAction } from '../../src/game/powers/action-log.ts';
import { askAboutDeletion, deleteAccount } from '../../src/game/profile/account.ts';
import { editTraces } from '../../src/modes/trail/moves/riders.ts';
import { graveyards } from '../../src/modes/trail/records.ts';
import { createStore } from '../../src/store/store.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const ASH = { id: '100000000000000001', name: 'Ash' };

test('a trainer who is in the logs and graveyards of 300 servers is deleted in small commits', async () => {
  const rows = new Map();
  const sizes = [];
  const store = createStore({
    read: async (keys) => keys.map((key) => rows.get(key)),
    async commit({ writes }) {
      sizes.push(writes.size);
      for (const [key, text] of writes) text === null ? rows.delete(key) : rows.set(key, text);
      return true;
    },
  });
  const visit = visitBy({ ...memoryGame(1), store }, ASH);
  for (let server = 1; server <= 300; server++) {
    await play(visit, async (turn) => {
      await recordAction(turn.tx, visit, `${server}`, { deed: { kind: 'ended-feature' } });
      turn.tx.set(graveyards, `${server}`, [{ id: 'x', trainerId: ASH.id, name: null, epitaph: null, progress: 1 }]);
      (await editTraces(turn)).graveyards.push(`${server}`);
    });
  }

  const { question } = await askAboutDeletion(visit);
  expect(await deleteAccount(visit, question)).toEqual({ stage: 'deleted' });
  expect([...rows].filter((row) => row.join().includes(ASH.id))).toEqual([]);
  expect(Math.max(...sizes)).toBeLessThan(100);
});
