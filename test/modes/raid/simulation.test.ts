import { expect, test } from 'vitest';
import { blind, makeTeams, onlyAttack, well, winRates } from './games.ts';

const seed = 77;
const teams = makeTeams(seed, 200);

test.each([3, 10, 30])('a party of %i wins most raids by playing well, and few by pressing blindly', (size) => {
  const rateOf = (policy, count) => winRates({ policy, size, teams, seed, count }).all;
  const played = rateOf(well, 300);
  expect(played).toBeGreaterThanOrEqual(70);
  expect(played).toBeLessThanOrEqual(90);
  expect(rateOf(blind, 100)).toBeLessThan(40);
  expect(rateOf(onlyAttack, 100)).toBeLessThan(40);
});

test('newcomers with no Pokémon win as often as a party of all sorts', () => {
  const rateOf = (some) => winRates({ policy: well, size: 10, teams: some, seed, count: 200 }).all;
  expect(rateOf([[]])).toBeGreaterThanOrEqual(rateOf(teams));
});
