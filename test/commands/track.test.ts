import { expect, test } from 'vitest';
import { METER_LENGTH } from '../../src/engine/catching/tracking.ts';
import { coinsOf } from '../../src/game/coins/coins.ts';
import { missOne, setTrackingPoints, stageWild } from '../support/encounters.ts';
import { catchOne, pickOption, rightGuess, wrongGuess } from '../support/moves.ts';
import { button, text } from '../support/player.ts';
import { withBox } from '../support/table.ts';

const { common, legendary } = METER_LENGTH;
const pointsOf = async (table, player) => (await table.save(player)).searches.tracking.points;
const kantoBut = (...left) =>
  Array.from({ length: 151 }, (_, at) => ({ number: at + 1 })).filter(({ number }) => !left.includes(number));

async function trackingMewtwo(points) {
  const { table, ash } = await withBox();
  await setTrackingPoints(table, ash, points);
  const { message } = await ash.command('track', { species: 'Mewtwo' });
  return { table, ash, message };
}

test('a right answer adds three, a clued one two, and a miss takes one but never the last', async () => {
  const { table, ash } = await trackingMewtwo(0);
  expect(text((await catchOne(ash)).message)).toContain(`3/${legendary} (+3)`);
  const { message } = await ash.press((await ash.command('search')).message, 'Clue');
  expect(text((await ash.press(message, rightGuess(message))).message)).toContain(`5/${legendary} (+2)`);
  expect(text((await missOne(ash)).message)).toContain(`4/${legendary} (−1)`);
  for (let miss = 0; miss < 5; miss++) await missOne(ash);
  expect(await pointsOf(table, ash)).toBe(1);
});

test('a boost multiplies what its search adds', async () => {
  const { table, ash } = await trackingMewtwo(0);
  const wild = await stageWild(table, ash, { number: 16 }, { trackingBoost: 2 });
  await ash.press(wild, rightGuess(wild));
  expect(await pointsOf(table, ash)).toBe(6);
});

test('a full meter brings the Pokémon, a double press catches it once, and its card says how', async () => {
  const { table, ash } = await trackingMewtwo(legendary - 1);
  expect(text((await catchOne(ash)).message)).toContain('The meter is full');
  const { message } = await ash.command('search');
  expect(text(message)).toMatch(/Mewtwo appeared[\s\S]*You tracked it down/);
  expect(text((await ash.command('track', { species: 'Mew' })).message)).toContain('waiting for your guess');
  const [result] = await Promise.all([1, 2].map(() => ash.press(message, rightGuess(message))));
  const { searches, pokemon } = await table.save(ash);
  expect(searches.tracking).toEqual({ points: 0, quarry: null });
  expect(pokemon.map(({ origin }) => origin.how)).toEqual(['search', 'tracking']);
  expect(button(result.message, 'Track')).toBeDefined();
  expect(text((await ash.press(result.message, 'View')).message)).toContain('Tracked down on 1 Jan 2030');
});

test('a tracked Pokémon that escapes costs part of the meter, and nothing else brings it back', async () => {
  const { table, ash } = await trackingMewtwo(legendary);
  const { message } = await ash.command('search');
  await ash.press(message, wrongGuess(message));
  const { searches, trainer } = await table.save(ash);
  expect(searches).toMatchObject({ comebacks: [], tracking: { points: legendary - 15 } });
  expect(trainer.missed).toEqual([]);
  for (let search = 0; search < 5; search++) await catchOne(ash);
  expect((await catchOne(ash)).number).toBe(150);
});

test('changing species or stopping loses no point, and a catch spends only its own meter', async () => {
  const { table, ash, message } = await trackingMewtwo(100);
  const stopped = await ash.press(message, 'Stop tracking');
  expect(text(stopped.message)).toContain('**100 points** saved');
  expect(text((await ash.press(message, 'Stop tracking')).message)).toContain('not tracking anything');
  await pickOption(ash, stopped.message, /Abra/);
  expect((await catchOne(ash)).number).toBe(63);
  expect(await pointsOf(table, ash)).toBe(100 - common);
});

test('a missing species that comes another way ends the tracking, and spends nothing', async () => {
  const { table, ash } = await trackingMewtwo(legendary);
  await table.give(ash, { number: 150 });
  expect(text((await catchOne(ash)).message)).toContain('You have Mewtwo now');
  expect((await table.save(ash)).searches.tracking).toEqual({ points: legendary, quarry: null });
});

test('Home suggests tracking to a collector, until they do', async () => {
  const { table, ash } = await withBox(...kantoBut(150));
  await table.as(ash, async ({ trainer }) => Object.assign(trainer, { guesses: 100, badges: 1 }));
  const claimed = await ash.press((await ash.command('profile')).message, /Claim/);
  expect(text(claimed.message)).toContain('Track a missing species');
  await ash.command('track', { species: 'Mewtwo' });
  expect(text((await ash.command('profile')).message)).not.toContain('Track a missing species');
});

test('a closed region and a misspelt name say what to do', async () => {
  const { ash } = await withBox();
  expect(text((await ash.command('track', { species: 'Lugia' })).message)).toContain('opens once you have caught 95');
  expect(text((await ash.command('track', { species: 'Mewtoo' })).message)).toContain('Did you mean');
});

test("an entry's Track button, the meter and the export never pair an unseen name with its number", async () => {
  const { table, ash } = await withBox();
  for (const [species, secret] of [
    ['Dragonite', /[:"#]149\b/],
    ['149', /Dragonite/i],
  ]) {
    const entry = (await ash.command('pokedex', { species })).message;
    const tracked = (await ash.press(entry, 'Track')).message;
    const result = (await catchOne(ash)).message;
    expect(text(tracked)).toMatch(new RegExp(`Tracking #?${species}`));
    const { searches, encounter } = await table.save(ash);
    expect(JSON.stringify([entry.components, text(tracked), text(result), searches, encounter.meter])).not.toMatch(
      secret,
    );
  }
});

test('the catch that finishes a region is celebrated, and pays once', async () => {
  const { table, ash } = await withBox(...kantoBut(25));
  const wild = await stageWild(table, ash, { number: 25 });
  const { message } = await ash.press(wild, rightGuess(wild));
  expect(text(message)).toContain('every species of Kanto');
  expect(text((await ash.press(message, 'Diploma')).message)).toContain('**Ash** has caught all 151 species');
  await table.give(ash, { number: 152 });
  expect(text((await catchOne(ash)).message)).not.toContain('every species');
  expect(await table.as(ash, coinsOf)).toBe(755);
});

test.each([
  ['opening the Pokédex', kantoBut(), (ash) => ash.command('pokedex')],
  ['a guess', kantoBut(), missOne],
  [
    'an evolution',
    [...kantoBut(23, 24), { number: 23, candies: 50 }],
    async (ash) => ash.press((await ash.command('pokemon', { pokemon: 'Ekans' })).message, 'Evolve'),
  ],
])('a region that was finished without a catch pays on %s', async (_, held, act) => {
  const { table, ash } = await withBox(...held);
  expect(text((await act(ash)).message)).toContain('every species of Kanto');
  await ash.command('pokedex');
  expect(await table.as(ash, coinsOf)).toBe(755);
});
