import { expect, test } from 'vitest';
import { solverFor } from '../../src/engine/battle/solver.ts';
import { readLeaderboard } from '../../src/game/boards/leaderboard.ts';
import { readBox } from '../../src/game/collection/box.ts';
import { play } from '../../src/game/play.ts';
import { think } from '../../src/game/slices.ts';
import { classicBattle } from '../support/fighters.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

/** The result of some work, and how often the event loop turned meanwhile. A store in memory never turns it. */
async function withTurns(work) {
  let turns = 0;
  let ticking = setImmediate(function tick() {
    turns++;
    ticking = setImmediate(tick);
  });
  const result = await work;
  clearImmediate(ticking);
  return { result, turns };
}

test('other work runs while the solver thinks', async () => {
  const solver = solverFor(classicBattle([1, 4, 7, 25, 63], [27, 124, 37, 54, 66]).opening);
  expect((await withTurns(think(solver.fewestRounds(solver.start)))).turns).toBeGreaterThan(1);
});

test('other work runs while a large box is read, whole and in order', async () => {
  const visit = visitBy(memoryGame(1), { id: '1', name: 'Ash' });
  const ids = await play(visit, (turn) => givePokemon(turn, Array(6001).fill({ number: 1 })));
  const { result, turns } = await withTurns(play(visit, readBox));
  expect(result.map(({ id }) => id)).toEqual(ids);
  expect(turns).toBe(3);
});

test('other work runs while a large leaderboard is read', async () => {
  const game = memoryGame(1);
  const visits = Array.from({ length: 1200 }, (_, id) => ({
    ...visitBy(game, { id: `${id}`, name: 'Ash' }),
    serverId: '1',
  }));
  for (const visit of visits) await play(visit, (turn) => givePokemon(turn, [{ number: 1 }]));
  const { result, turns } = await withTurns(readLeaderboard(visits[0], '1', 'pokedex'));
  expect([result.ranked, turns]).toEqual([1200, 1]);
});
