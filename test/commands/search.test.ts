import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { missOne, stageWild } from '../support/encounters.ts';
import { catchOne, guesses, numberOn, rightGuess, wrongGuess } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { openTable, withBox } from '../support/table.ts';
import { transferOne } from '../support/transfer.ts';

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

test('a miss cannot be retaken, and an old button tells nothing of a later encounter', async () => {
  const { table, ash, message } = await meetOne();
  await ash.press(message, wrongGuess(message));
  expect(text((await ash.press(message, rightGuess(message))).message)).toContain('escaped');
  const next = (await ash.command('search')).message;
  const expectOver = async () => {
    for (const control of [rightGuess(message), 'Clue'])
      expect(text((await ash.press(message, control)).message)).toMatch(/^That encounter is over/);
  };
  await expectOver();
  await ash.press(next, rightGuess(next));
  await expectOver();
  expect((await table.save(ash)).trainer).toMatchObject({ guesses: 2, catches: 1, streak: 1 });
});

test('the cooldown is told in place, keeps the result in view, and holds back only a new search', async () => {
  const { table, ash, message } = await meetOne({ env: { SEARCH_COOLDOWN_SECONDS: '2' } });
  const result = (await ash.press(message, rightGuess(message))).message;
  const pressed = await ash.press(result, 'Search again');
  expect([pressed.updated, text(pressed.message)]).toEqual([true, expect.stringMatching(/You caught.*Too soon/s)]);
  const typed = (await ash.command('search', { region: 'Kanto' })).message;
  expect([isPrivate(typed), text(typed)]).toEqual([false, expect.stringMatching(/^⏳ Too soon/)]);

  table.world.pass(2000);
  const next = await ash.press(typed, 'Search again');
  expect([next.updated, (await table.save(ash)).encounter.region]).toEqual([true, 'Kanto']);
  await ash.press(next.message, rightGuess(next.message));
  expect(text((await ash.press(result, 'Search again')).message)).toMatch(/^⏳ Too soon/);
});

test('a search made under a clock that was far ahead starts no long cooldown', async () => {
  const table = await openTable({ env: { SEARCH_COOLDOWN_SECONDS: '2' } });
  const ash = table.player();
  table.world.pass(400 * DAY);
  await catchOne(ash);
  table.world.pass(-400 * DAY);
  await catchOne(ash);
  expect(text((await ash.command('search')).message)).toContain('Too soon');
});

test('a region named during an open encounter says that it waits, and then applies', async () => {
  const { table, ash, message } = await meetOne();
  expect(text((await ash.command('search', { region: 'Johto' })).message)).toContain('opens once');
  await table.give(ash, ...Array.from({ length: 95 }, (_, at) => ({ number: 500 + at })));
  const again = (await ash.command('search', { region: 'Johto' })).message;
  expect([text(again), guesses(again)]).toEqual([expect.stringContaining('Answer this one first'), guesses(message)]);
  const result = (await ash.press(again, rightGuess(again))).message;
  await ash.press(result, 'Search again');
  expect((await table.save(ash)).encounter.region).toBe('Johto');
});

test('a wild Pokémon says whether it is new, seen or caught', async () => {
  const { table, ash } = await withBox();
  for (const [words, answer] of [
    ['never seen', wrongGuess],
    ['not caught yet', rightGuess],
    ['Caught before', rightGuess],
  ]) {
    const message = await stageWild(table, ash, { number: 25 });
    expect(text(message)).toContain(words);
    await ash.press(message, answer(message));
  }
});

test('a clue strikes out one wrong number, once, and that catch adds nothing to the streak', async () => {
  const { table, ash } = await withBox();
  await catchOne(ash);
  const before = await stageWild(table, ash, { number: 150 });
  const clued = (await ash.press(before, 'Clue')).message;
  const struck = guesses(clued).filter(({ disabled }) => disabled);
  expect([struck.length, rightGuess(clued).disabled]).toEqual([1, undefined]);

  const second = (await ash.press(before, 'Clue')).message;
  expect([text(second), guesses(second)]).toEqual([expect.stringContaining('only one clue'), guesses(clued)]);
  expect(text((await ash.press(before, struck[0].label)).message)).toContain('struck that number out');
  expect(text((await ash.press(clued, rightGuess(clued))).message)).toContain('streak stays at 1');
  const { trainer, pokedex } = await table.save(ash);
  expect(trainer).toMatchObject({ guesses: 2, catches: 2, streak: 1, quests: { progress: { catch: 2, streak: 1 } } });
  expect(pokedex.at(-1)).toMatchObject({ number: 150, candies: 3 });
});

test.each([
  ['shiny', { number: 19, shiny: true, cp: 77 }],
  ['legendary', { number: 150, shiny: false, cp: 2222 }],
])('an escaped %s comes back within 20 searches, as it was, and only once', async (_, wild) => {
  const { table, ash } = await withBox();
  const first = await stageWild(table, ash, wild);
  expect(text((await ash.press(first, wrongGuess(first))).message)).toContain('will be back within 20 searches');
  await table.restart();

  let { message } = await ash.command('search');
  for (let searches = 1; !text(message).includes('is back!'); searches++) {
    expect(searches).toBeLessThan(20);
    await ash.press(message, rightGuess(message));
    ({ message } = await ash.command('search'));
  }
  expect(text((await ash.press(message, wrongGuess(message))).message)).toContain('will not be back');
  const save = await table.save(ash);
  expect(save.encounter.wild).toMatchObject(wild);
  expect(save.searches.comebacks).toEqual([]);
});

test('an ordinary escape promises nothing', async () => {
  const { table, ash } = await withBox();
  const message = await stageWild(table, ash, { number: 19 });
  expect(text((await ash.press(message, wrongGuess(message))).message)).not.toContain('back');
  expect((await table.save(ash)).searches).toBeNull();
});

test('a catch offers an evolution once there is candy for it, and says when that adds a species', async () => {
  const { table, ash } = await withBox({ number: 1, candies: 6 });
  async function catchSpecies(number) {
    const message = await stageWild(table, ash, { number });
    return (await ash.press(message, rightGuess(message))).message;
  }
  expect(button(await catchSpecies(1), 'Evolve')).toBeUndefined();
  const offer = await catchSpecies(1);
  expect(text(offer)).toContain('**Ivysaur**, a new species, for 10 candies');
  await Promise.all([1, 2].map(() => ash.press(offer, 'Evolve')));
  expect((await table.save(ash)).pokedex).toMatchObject([{ candies: 2 }, { number: 2, caught: true }]);

  await table.give(ash, { number: 1, candies: 5 }, { number: 133, candies: 20 });
  expect(text(await catchSpecies(1))).toMatch(/into Ivysaur for 10 candies\.$/m);
  const choice = (await ash.press(await catchSpecies(133), 'Evolve')).message;
  await ash.choose(choice, ['135']);
  expect((await table.save(ash)).pokemon.at(-1).name).toBe('Jolteon');
});

test.each([
  ['to the gym if they have a team', catchOne, /full team/],
  ['to Home if they have none', missOne, /more to play/],
])('after 15 searches that name no other mode, a newcomer is nudged once: %s', async (_, playOne, words) => {
  const { ash } = await withBox();
  const nudged = [];
  for (let search = 1; search <= 20; search++) {
    const { message } = await playOne(ash);
    expect(button(message, 'Home')).toBeDefined();
    if (/gym|battle|puzzle|trail|trade|duel/i.test(text(message))) nudged.push([search, text(message)]);
  }
  expect(nudged).toEqual([[16, expect.stringMatching(words)]]);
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
  await transferOne(ash, { species: '19', cp: 500 });
  expect(text((await catchOne(ash)).message)).toContain('You caught');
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
  expect(text((await transferOne(ash, { species: pokemon[0].name, cp: pokemon[0].cp })).message)).toContain(
    'went to the Professor',
  );
});
