import { expect, test } from 'vitest';
import { catchOne, guesses, numberOn, pickOption, rightGuess, wrongGuess } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

async function meetOne(options) {
  const table = await openTable(options);
  const ash = table.player();
  return { table, ash, message: (await ash.command('search')).message };
}

test('the right number catches, pays three candies, and edits the same message', async () => {
  const { table, ash, message } = await meetOne();
  const number = numberOn(rightGuess(message));
  const result = await ash.press(message, rightGuess(message));
  expect([result.updated, result.message.files.length]).toEqual([true, 1]);
  expect(text(result.message)).toMatch(/You caught.*First catch/s);
  expect(await table.save(ash)).toMatchObject({
    pokedex: [{ number, candies: 3, caught: true }],
    pokemon: [{ number }],
  });
  expect(guesses((await ash.press(result.message, 'Search again')).message)).toHaveLength(3);
});

test('a wrong number shows the right one, and the species is seen but not held', async () => {
  const { table, ash, message } = await meetOne();
  const result = await ash.press(message, wrongGuess(message));
  expect(text(result.message)).toContain(`is **${rightGuess(message).label}**`);
  expect(await table.save(ash)).toMatchObject({ pokedex: [{ candies: 0, caught: false }], pokemon: [] });
});

test('nothing but the label tells the three buttons apart, and neither picture nor export tells the answer', async () => {
  const { table, ash, message } = await meetOne();
  const blanked = guesses(message).map((one, place) => ({
    ...one,
    label: '',
    custom_id: one.custom_id.replace(new RegExp(`${place}$`), ''),
  }));
  expect(blanked).toEqual(Array(3).fill(blanked[0]));
  expect(message.files[0].name + message.files[0].description).toMatch(/^picture\.pngA wild \D+$/);
  const save = await table.save(ash);
  expect([save.encounter.wild.number, save.pokedex, save.pokemon]).toEqual([undefined, [], []]);
});

test('an open encounter is shown again, in any chat and after a restart', async () => {
  const { table, ash, message } = await meetOne();
  await table.restart();
  for (const place of ['dm', 'private'])
    expect((await ash.in(place).command('search')).message.components).toEqual(message.components);
  expect(text((await ash.press(message, rightGuess(message))).message)).toContain('You caught');
});

test('a miss cannot be retaken, and an old button redraws the encounter that is open now', async () => {
  const { table, ash, message } = await meetOne();
  await ash.press(message, wrongGuess(message));
  expect(text((await ash.press(message, rightGuess(message))).message)).toContain('escaped');
  const next = await ash.command('search');
  expect((await ash.press(message, rightGuess(message))).message.components).toEqual(next.message.components);
  expect((await table.save(ash)).pokemon).toEqual([]);
});

test('the cooldown holds back only a new search', async () => {
  const { table, ash, message } = await meetOne({ env: { SEARCH_COOLDOWN_SECONDS: '2' } });
  await ash.press(message, rightGuess(message));
  const early = (await ash.command('search')).message;
  expect([isPrivate(early), guesses(early)]).toEqual([true, []]);
  table.world.pass(2000);
  expect(guesses((await ash.command('search')).message)).toHaveLength(3);
});

test('a region opens as the Pokédex fills', async () => {
  const table = await openTable();
  const ash = table.player();
  expect(text((await ash.command('search', { region: 'johto' })).message)).toContain('once you have caught 95 species');
  expect(text((await ash.command('search', { region: 'Narnia' })).message)).toContain('no region called');
  await table.give(ash, ...Array.from({ length: 94 }, (_, at) => ({ number: 500 + at })));
  expect(text((await catchOne(ash)).message)).toContain('**Johto** is now open');
  let { message } = await ash.command('search', { region: 'Johto' });
  for (let search = 0; search < 5; search++) {
    expect(
      guesses(message)
        .map(numberOn)
        .filter((number) => number < 152 || number > 251),
    ).toEqual([]);
    ({ message } = await ash.press((await ash.press(message, rightGuess(message))).message, 'Search again'));
  }
});

test('the 50,000th Pokémon fits, the next waits for room, and a full box can still be exported', async () => {
  const table = await openTable();
  const ash = table.player();
  await table.give(ash, ...Array.from({ length: 49_999 }, () => ({ number: 19 })));
  await catchOne(ash);
  expect(text((await ash.command('search')).message)).toContain('box is full');
  expect((await table.save(ash)).pokemon).toHaveLength(50_000);
  await ash.command('transfer', { species: '19', cp: 500 });
  expect(text((await catchOne(ash)).message)).toContain('You caught');
});

test('the Pokédex lists what was seen, by number or by first sight, in pages and by region', async () => {
  const table = await openTable();
  const ash = table.player();
  expect(button((await ash.command('pokedex')).message, 'Search')).toBeDefined();
  await table.give(ash, ...[150, 1, 152, 25, 60, 90].map((number) => ({ number, candies: number })));
  const numbers = (message) => [...text(message).matchAll(/`#(\d+)`/g)].map(([, number]) => Number(number));
  const { message } = await ash.command('pokedex');
  expect(text(message)).toContain('✅ `#025` Pikachu · 🍬 25');
  expect([numbers(message), numbers((await ash.press(message, 'Next')).message)]).toEqual([
    [1, 25, 60, 90],
    [150, 152],
  ]);
  expect(numbers((await ash.press(message, 'By first seen')).message)).toEqual([150, 1, 152, 25, 60, 90]);
  expect(numbers((await pickOption(ash, message, /Johto/)).message)).toEqual([152]);
});

test('a new species file keeps every Pokémon, and a mode with too few species says so', async () => {
  const table = await openTable({ species: '901,Alpha\n902,Beta\n903,Gamma' });
  const ash = table.player();
  await catchOne(ash, table.game.catalog);
  const { pokemon } = await table.save(ash);
  expect(text((await ash.command('battle')).message)).toContain('at least 10 species');
  await table.restart({ species: '1,Bulbasaur\n2,Ivysaur' });
  expect(text((await ash.command('search')).message)).toContain('at least 3 species');
  expect((await table.save(ash)).pokemon).toEqual(pokemon);
  for (const list of ['caught', 'pokedex', 'pokemon'])
    expect(text((await ash.command(list)).message)).toContain(pokemon[0].name);
  expect(text((await ash.command('transfer', { species: pokemon[0].name, cp: pokemon[0].cp })).message)).toContain(
    'went to the Professor',
  );
});
