// A large box is kept parsed in memory, beside the rows that the store remembers.
import { expect, it } from 'vitest';
import { readBox, replaceInBox } from '../../src/game/collection/box.ts';
import { play } from '../../src/game/play.ts';
import { boxRevisions } from '../../src/store/records/collection.ts';
import { openStore, times } from '../store/suite.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';
import { usePostgres } from './server.ts';

const server = usePostgres();
const ASH = { id: '1', name: 'Ash' };

it('keeps no page that another process has changed, though its revision is the newest', async () => {
  const url = await server.newUrl();
  const [here, there] = await times(2, async (seed) => {
    const { store } = await openStore(url);
    return visitBy({ ...memoryGame(seed), store }, ASH);
  });
  await play(here, (turn) => givePokemon(turn, Array(600).fill({ number: 1 })));
  await play(there, async (turn) => replaceInBox(turn, [{ ...(await readBox(turn))[0], cp: 7 }]));
  await here.game.store.peek(boxRevisions, ASH.id);
  const box = await play(here, readBox);
  expect(box.filter(({ cp }) => cp === 7)).toHaveLength(1);
});
