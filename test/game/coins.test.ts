import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { tapered } from '../../src/engine/coins/taper.ts';
import { coinsOf, earnCoins, forecastCoins, passCoins, spendCoins } from '../../src/game/coins/coins.ts';
import { play } from '../../src/game/play.ts';
import { rules, TAPER_END } from '../support/content.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const ASH = { id: '1', name: 'Ash' };
const MISTY = { id: '2', name: 'Misty' };

function setUp() {
  const game = memoryGame(1);
  return { game, move: (work, user = ASH) => play(visitBy(game, user), work) };
}

test('splitting a payment never changes what it pays', () => {
  const coins = fc.nat(2 * TAPER_END);
  fc.assert(
    fc.property(coins, coins, coins, (before, first, second) => {
      expect(tapered(rules, before, first) + tapered(rules, before + first, second)).toBe(
        tapered(rules, before, first + second),
      );
    }),
    { seed: 1 },
  );
});

test('repeatable income runs out over a day, as forecast, and limited income does not', async () => {
  const { move } = setUp();
  const forecast = await move((turn) => forecastCoins(turn, 'candy', TAPER_END));
  expect(forecast.paid).toBeLessThan(TAPER_END);
  expect(await move((turn) => earnCoins(turn, 'candy', TAPER_END))).toEqual(forecast);
  expect(await move((turn) => earnCoins(turn, 'battle', 20))).toEqual({ paid: 0, full: 20 });
  expect(await move((turn) => earnCoins(turn, 'quest', 20))).toEqual({ paid: 20, full: 20 });
  expect(await move(coinsOf)).toBe(forecast.paid + 20);
});

test.each([
  ['the next day', DAY],
  ['a clock that was a year ahead is put right', -365 * DAY],
])('the taper starts again when it is %s', async (_, change) => {
  const { game, move } = setUp();
  await move((turn) => earnCoins(turn, 'candy', TAPER_END));
  game.pass(change);
  expect(await move((turn) => earnCoins(turn, 'battle', 20))).toEqual({ paid: 20, full: 20 });
});

test('nobody spends or hands over more than they have', async () => {
  const { move } = setUp();
  const giveMisty = (amount) => move(async (turn) => passCoins(turn, await turn.involve(MISTY), amount));
  await move((turn) => earnCoins(turn, 'quest', 50));
  expect(await move((turn) => spendCoins(turn, 'shop', 51))).toEqual({
    refused: 'too-few-coins',
    needed: 51,
    held: 50,
  });
  expect(await move((turn) => spendCoins(turn, 'shop', 20))).toBeUndefined();
  expect(await giveMisty(31)).toMatchObject({ refused: 'too-few-coins' });
  expect(await giveMisty(30)).toBeUndefined();
  expect([await move(coinsOf), await move(coinsOf, MISTY)]).toEqual([0, 30]);
});
