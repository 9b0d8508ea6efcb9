import { expect, test } from 'vitest';
import { stageWild } from '../support/encounters.ts';
import { pickOption, wrongGuess } from '../support/moves.ts';
import { button, buttons, isPrivate, selects, text } from '../support/player.ts';
import { withBox } from '../support/table.ts';

const optionsOn = (message) => selects(message)[0].options;
const seenOn = (message) => optionsOn(message).flatMap(({ value, description }) => (description ? Number(value) : []));
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const withSpecies = (numbers) => withBox(...numbers.map((number) => ({ number, candies: number })));
const entryOf = async (player, species) => (await player.command('pokedex', { species })).message;

test('the Pokédex lists what was seen, by number or by first sight, and by region', async () => {
  const { ash } = await withSpecies([150, 1, 152, 25, 60, 90]);
  const { message } = await ash.command('pokedex');
  expect(text(message)).toContain('✅ `#025` Pikachu · 25 candies');
  expect(optionsOn(message)).toContainEqual(
    expect.objectContaining({ label: '#025 Pikachu', description: 'Caught · 25 candies' }),
  );
  expect(seenOn(message)).toEqual([1, 25, 60, 90, 150, 152]);
  expect(seenOn((await ash.press(message, 'By first seen')).message)).toEqual([150, 1, 152, 25, 60, 90]);
  expect(seenOn((await pickOption(ash, message, /Johto/)).message)).toEqual([152]);
});

test('the page number opens a form, and an entry leads back to its page', async () => {
  const { ash } = await withSpecies(range(1, 90));
  const form = await ash.press((await ash.command('pokedex')).message, '1 / 5');
  expect(text((await ash.submit(form, { page: 'x' })).message)).toContain('whole number');
  const third = (await ash.submit(form, { page: '3' })).message;
  expect(seenOn(third)).toEqual(range(37, 54));
  const entry = (await pickOption(ash, third, /Diglett/)).message;
  expect(text(entry)).toMatch(/050 Diglett.*You have 50 candies.*Search \*\*Kanto\*\*/s);
  expect(seenOn((await ash.press(entry, 'Pokédex')).message)).toEqual(range(37, 54));
});

test('Missing shows what is not caught in the open regions, and names only what was seen', async () => {
  const { table, ash } = await withSpecies(range(4, 90));
  const wild = await stageWild(table, ash, { number: 2 });
  await ash.press(wild, wrongGuess(wild));
  const { message } = await ash.press((await ash.command('pokedex')).message, 'Missing');
  const labels = optionsOn(message).map(({ label }) => label);
  expect(labels.slice(0, 4)).toEqual(['#001 ???', '#002 Ivysaur', '#003 ???', '#091 ???']);
  expect(button(message, '1 / 4')).toBeDefined();
  await table.give(ash, ...range(1, 151).map((number) => ({ number })));
  expect(text((await ash.command('pokedex', { order: 'missing', region: 'Kanto' })).message)).toContain(
    'Kanto diploma',
  );
});

test('an entry says how to get a species', async () => {
  const { ash } = await withSpecies([4]);
  expect(text(await entryOf(ash, 'charmeleon'))).toContain('Evolve **Charmander** for 10 candies. You have 4.');
  const closed = await entryOf(ash, 'Lugia');
  expect(text(closed)).toMatch(/legendary.*opens once you have caught 95/s);
  expect(button(closed, /Search/)).toBeUndefined();
  expect(text(await entryOf(ash, 'Charmandr'))).toContain('Did you mean **Charmander**');
  expect(text((await ash.command('pokedex', { species: '4', order: 'seen' })).message)).toContain('apply to the list');
});

test('no entry or suggestion pairs the name of a species never seen with its number', async () => {
  const { ash } = await withSpecies([4]);
  const named = await entryOf(ash, 'Dragonair');
  const ids = buttons(named).map(({ custom_id }) => custom_id.replace(ash.id, ''));
  expect(text(named) + ids + named.files[0].description).not.toMatch(/14[789]/);
  for (const typed of ['148', '#148 Dragonair']) {
    const numbered = await entryOf(ash, typed);
    expect([text(numbered).match(/Dra/), numbered.files]).toEqual([null, []]);
  }
  const suggested = async (species) => (await ash.suggest('pokedex', 'species', { species })).choices;
  expect(await suggested('148')).toEqual([]);
  expect(await suggested('char')).toMatchObject([
    { name: '#004 Charmander', value: '4' },
    ...['Charizard', 'Charjabug', 'Charmeleon', 'Chimchar'].map((name) => ({ name, value: name })),
  ]);
});

test("the entries that could hint at an open encounter's answer wait for the guess, right and wrong alike", async () => {
  const { table, ash } = await withSpecies([1]);
  const wild = await stageWild(table, ash, { number: 2, choices: [40, 2, 90] });
  for (const typed of ['Ivysaur', '2', '40', '90']) {
    const refusal = await entryOf(ash, typed);
    expect([isPrivate(refusal), text(refusal)]).toEqual([true, expect.stringContaining('waiting for your guess')]);
  }
  expect(text(await entryOf(ash, 'Wigglytuff'))).toContain('How to get it');
  await ash.press(wild, wrongGuess(wild));
  expect(text(await entryOf(ash, '2'))).toContain('002 Ivysaur');
});

test('a full page names every species, in order, with its candy', async () => {
  const { ash } = await withSpecies(range(1, 20));
  const { message } = await ash.command('pokedex');
  const listed = [...text(message).matchAll(/✅ `#(\d+)` \S+ · (\d+) cand/g)];
  expect(listed.map(([, number, candies]) => [+number, +candies])).toEqual(range(1, 18).map((one) => [one, one]));
  expect(message.files).toHaveLength(1);
  expect(text((await ash.press(message, 'Next')).message)).toContain('`#020` Raticate · 20 candies');
});

test('Missing gives numbers in words where its grid would be blank', async () => {
  const { ash } = await withSpecies([2]);
  const { message } = await ash.command('pokedex', { order: 'missing' });
  expect(text(message)).toContain('Not seen yet, so their names are hidden: `#001` `#003`');
  expect(message.files).toEqual([]);
});

test('a total that counts a species of a closed region says so', async () => {
  const { table, ash } = await withSpecies([1]);
  expect(text((await ash.command('pokedex')).message)).not.toContain('The total includes');
  await table.give(ash, { number: 152 });
  expect(text((await ash.command('pokedex')).message)).toMatch(/of 152 caught\n.*The total includes 1 species/);
  expect(text((await ash.command('pokedex', { region: 'Johto' })).message)).not.toContain('The total includes');
});

test('a finished region offers Diploma in place of Missing, as it pays and afterwards', async () => {
  const { ash } = await withSpecies(range(1, 151));
  for (const paysNow of [true, false]) {
    const { message } = await ash.command('pokedex', { region: 'Kanto' });
    expect(text(message).includes('You earn')).toBe(paysNow);
    expect(button(message, 'Missing')).toBeUndefined();
    expect(text((await ash.press(message, 'Diploma')).message)).toContain('Kanto diploma');
  }
});
