// A few short careers. `npm run simulate:progress` plays whole ones, and checks every target.

import { expect, test } from 'vitest';
import { isRelease } from '../support/release.ts';
import { blind, keen, script } from './career/players.ts';
import { dailyIncome, median, medianSearches, newCareer, overSeeds, playCareer, searchesToTrack } from './career.ts';

test('a keen player meets the early milestones on time, and earns about 300 coins a day', async () => {
  const careers = await overSeeds(1, isRelease ? 5 : 3, (seed) =>
    playCareer(newCareer(seed, keen), 400, ['second region']),
  );
  expect(medianSearches(careers, 'first evolution')).toBeLessThanOrEqual(50);
  expect(medianSearches(careers, 'first badge')).toBeLessThanOrEqual(40);
  expect(medianSearches(careers, 'second region')).toBeLessThanOrEqual(400);
  const day = median(careers.flatMap(dailyIncome));
  expect(day).toBeGreaterThan(200);
  expect(day).toBeLessThan(450);
});

test.each([
  ['Lapras', 100],
  ['Mewtwo', 300],
])('tracking %s takes at most %i searches, and blind guesses over twice as many', async (name, most) => {
  const known = median(await overSeeds(1, 7, (seed) => searchesToTrack(seed, keen, name)));
  const guessed = median(await overSeeds(1, 3, (seed) => searchesToTrack(seed, blind, name)));
  expect(known).toBeLessThanOrEqual(most);
  expect(guessed).toBeGreaterThan(2 * known);
});

test("a script's day of catching and selling stops at the taper's end", async () => {
  const { days } = await playCareer(newCareer(1, { ...script, searchesADay: 2000, shops: false }), 2000);
  const { candy, battle, gym = 0 } = days[0].earned;
  expect(candy + battle + gym).toBe(550);
});
