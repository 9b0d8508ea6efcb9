import { expect, test } from 'vitest';
import { addCandy } from '../../src/game/collection/dex.ts';
import { readTeam } from '../../src/game/collection/team.ts';
import { parseControl } from '../../src/screens/control-id.ts';
import { pickOption } from '../support/moves.ts';
import { button, isPrivate, selects, text } from '../support/player.ts';
import { withBox } from '../support/table.ts';

const cps = (message) => [...text(message).matchAll(/· CP ([\d,]+)/g)].map(([, cp]) => Number(cp.replace(',', '')));
const fieldOf = ({ modal }) => modal.components[0].component;
const idOn = (card) => parseControl(button(card, 'Nickname').custom_id).activity;
const lookUp = async (player, pokemon) => idOn((await player.command('pokemon', { pokemon })).message);
const suggested = async (player, pokemon) => (await player.suggest('pokemon', 'pokemon', { pokemon })).choices;

test('/caught filters and sorts', async () => {
  const { ash } = await withBox(
    { number: 7, cp: 1, at: 1, candies: 10 },
    { number: 4, cp: 4, at: 2, shiny: true },
    { number: 4, cp: 2, at: 3, favourite: true },
    { number: 6, cp: 3, at: 4, candies: 99 },
  );
  for (const [options, expected] of [
    [{}, [3, 2, 4, 1]],
    [{ sort: 'cp' }, [4, 3, 2, 1]],
    [{ sort: 'number' }, [4, 2, 3, 1]],
    [{ species: 'charmander' }, [2, 4]],
    [{ type: 'Flying' }, [3]],
    [{ shiny: true }, [4]],
    [{ favourite: true }, [2]],
    [{ duplicates: true }, [2]],
    [{ 'can-evolve': true }, [1]],
    [{ shiny: true, type: 'Water' }, []],
    [{ shiny: false }, [3, 2, 1]],
    [{ favourite: false }, [3, 4, 1]],
    [{ duplicates: false }, [3, 4, 1]],
    [{ 'can-evolve': false }, [3, 2, 4]],
  ]) {
    expect(cps((await ash.command('caught', options)).message), JSON.stringify(options)).toEqual(expected);
  }
  const { message } = await ash.command('caught', { type: 'Water' });
  const twoTypes = (await ash.choose(message, ['type:Water', 'type:Fire', 'shiny'])).message;
  expect(cps(twoTypes)).toEqual([4]);
  expect(text(twoTypes)).toContain('One type at a time: this is **Fire**');
  const plainOnes = (await ash.command('caught', { shiny: false })).message;
  expect(cps((await ash.choose(plainOnes, ['not-shiny', 'type:Fire'])).message)).toEqual([3, 2]);
  expect(text((await ash.command('caught', { type: 'Soup' })).message)).toContain('no type called');
});

test('/caught jumps to a page, and a card leads back to it', async () => {
  const { ash } = await withBox(...Array.from({ length: 35 }, (_, at) => ({ number: 19, cp: at + 1 })));
  const form = await ash.press((await ash.command('caught', { sort: 'cp' })).message, 'Go to page');
  expect(fieldOf(form).value).toBe('1');
  const refused = (await ash.submit(form, { page: 't:wo' })).message;
  expect(isPrivate(refused)).toBe(true);
  const again = await ash.press(refused, 'Try again');
  expect(fieldOf(again).value).toBe('t:wo');
  const last = (await ash.submit(again, { page: '1,000' })).message;
  expect(text(last)).toContain('pages 1 to 4');
  expect(cps(last)).toEqual([5, 4, 3, 2, 1]);
  const card = (await pickOption(ash, last, /CP 3/)).message;
  expect(cps((await ash.press(card, 'My Pokémon')).message)).toEqual([5, 4, 3, 2, 1]);
});

test("evolving spends that species' candy once, and fills the Pokédex", async () => {
  const { table, ash, ids } = await withBox({ number: 1, cp: 500, candies: 30, shiny: true, nickname: 'Bud' });
  const { message } = await ash.command('pokemon', { pokemon: 'bud' });
  await Promise.all([1, 2].map(() => ash.press(message, 'Evolve')));
  expect(await table.save(ash)).toMatchObject({
    pokemon: [{ id: ids[0], name: 'Ivysaur', cp: 810, shiny: true, nickname: 'Bud' }],
    pokedex: [
      { number: 1, candies: 20 },
      { number: 2, candies: 0, caught: true },
    ],
  });
  expect(text((await ash.press((await ash.command('pokemon')).message, 'Evolve')).message)).toContain(
    'takes 15 Ivysaur candies, and you have 0',
  );
});

test('a branching evolution asks which way', async () => {
  const { table, ash } = await withBox({ number: 133, candies: 10 });
  const asked = await ash.press((await ash.command('pokemon')).message, 'Evolve');
  expect(selects(asked.message)[0].options).toHaveLength(8);
  await pickOption(ash, asked.message, /Jolteon/);
  expect((await table.save(ash)).pokemon[0].name).toBe('Jolteon');
});

test('powering up costs more each time, acts once a press, and stops at CP 3,000', async () => {
  const { table, ash } = await withBox({ number: 150, cp: 2850, candies: 10 });
  const { message } = await ash.command('pokemon');
  const [once] = await Promise.all([1, 2].map(() => ash.press(message, 'Power up')));
  expect(await table.save(ash)).toMatchObject({ pokemon: [{ cp: 2942 }], pokedex: [{ candies: 7 }] });
  expect(button((await ash.press(once.message, 'Power up')).message, 'Power up')).toBeUndefined();
  expect(await table.save(ash)).toMatchObject({ pokemon: [{ cp: 3000 }], pokedex: [{ candies: 3 }] });
});

test("a nickname stays text and can be cleared, and a card's Transfer always asks", async () => {
  const { table, ash } = await withBox({ number: 25 });
  const { message } = await ash.command('pokemon');
  const form = await ash.press(message, 'Nickname');
  expect(text((await ash.submit(form, { nickname: '**@everyone**' })).message)).toContain(
    '\\*\\*@\u200beveryone\\*\\* (Pikachu)',
  );
  await ash.submit(form, { nickname: '' });
  expect(text((await ash.press(message, 'Transfer')).message)).toContain('Send Pikachu to the Professor?');
  expect((await table.save(ash)).pokemon).toEqual([expect.not.objectContaining({ nickname: expect.anything() })]);
});

test('the Nickname form opens with the present name, and again with one that was refused', async () => {
  const { table, ash } = await withBox({ number: 25, nickname: '⚡'.repeat(3) });
  const { message } = await ash.command('pokemon');
  await ash.submit(await ash.press(message, 'Nickname'), { nickname: 'Sparky' });
  const form = await ash.press(message, 'Nickname');
  expect(fieldOf(form).value).toBe('Sparky');
  // Each of these letters is two characters once it is normalised.
  const typed = '\u0958'.repeat(11);
  const again = await ash.press((await ash.submit(form, { nickname: typed })).message, 'Try again');
  expect(fieldOf(again).value).toBe(typed.normalize());
  await ash.submit(again, { nickname: 'Zap' });
  expect((await table.save(ash)).pokemon[0].nickname).toBe('Zap');
});

test("a suggestion's label opens that very Pokémon, even one of several that look the same", async () => {
  const { ash } = await withBox(
    ...[{ cp: 1500 }, { cp: 50 }, { cp: 50 }, { cp: 50, shiny: true }].map((one) => ({ number: 25, ...one })),
    { number: 25, cp: 50, nickname: '#1 · CP 9' },
    { number: 1 },
  );
  const choices = await suggested(ash, '');
  expect(choices).toHaveLength(6);
  for (const { name, value } of choices) expect(await lookUp(ash, name), name).toBe(value);
});

test('an emoji nickname is found, and neither a nickname nor a species hides the other', async () => {
  const { ash, ids } = await withBox(
    { number: 4, nickname: '❤️' },
    { number: 19, cp: 1, nickname: 'Pikachu' },
    { number: 16, nickname: '#4 Fan' },
    { number: 7, nickname: 'Mew' },
    { number: 25, cp: 900 },
    ...Array(30).fill({ number: 25 }),
  );
  for (const [at, typed] of ['❤', ids[1], '#4 Fan', 'mew', 'Pikachu'].entries()) {
    expect(await lookUp(ash, typed), typed).toBe(ids[at]);
  }
  expect((await suggested(ash, '❤')).map(({ value }) => value)).toEqual([ids[0]]);
  expect((await suggested(ash, 'pika')).slice(0, 2).map(({ value }) => value)).toEqual([ids[1], ids[4]]);
});

test('a press on an old card spends nothing, and says why', async () => {
  const { table, ash } = await withBox({ number: 133, candies: 99 });
  const first = (await ash.command('pokemon')).message;
  const powered = (await ash.press(first, 'Power up')).message;
  expect(parseControl(button(powered, 'Power up').custom_id).step).toBe(13301);
  expect(text((await ash.press(first, 'Power up')).message)).toContain('already been powered up');
  await pickOption(ash, (await ash.press(powered, 'Evolve')).message, /Jolteon/);
  for (const label of ['Evolve', 'Power up']) {
    expect(text((await ash.press(powered, label)).message)).toContain('already evolved');
  }
  await ash.press(first, 'Favourite');
  expect(text((await ash.press(first, 'Favourite')).message)).toContain('already a favourite');
  expect((await table.save(ash)).pokedex[0].candies).toBe(99 - 3 - 10);
});

test('one press evolves all that add a species, as previewed, and one step each', async () => {
  const { table, ash, ids } = await withBox(
    { number: 1, cp: 900, favourite: true, candies: 30 },
    { number: 1, cp: 500 },
    { number: 1, cp: 100 },
    { number: 133, cp: 300, candies: 25 },
    { number: 133, cp: 200 },
    { number: 133, cp: 100 },
    { number: 4, candies: 9 },
    { number: 19, candies: 10 },
    { number: 20 },
    { number: 7, shiny: true, candies: 10 },
  );
  await table.as(ash, (turn) => addCandy(turn, { number: 2, name: 'Ivysaur' }, 15));
  const list = (await ash.command('caught')).message;
  const marked = [...text(list).matchAll(/\*\*(\w+)\*\*.*🆕/g)].map(([, name]) => name);
  expect(new Set(marked)).toEqual(new Set(['Bulbasaur', 'Eevee', 'Squirtle']));

  const preview = (await ash.press(list, 'Evolve 4 new…')).message;
  expect(text(preview)).toContain('Evolve 4 Pokémon for 40 candies?');
  const promised = [...text(preview).matchAll(/→ \*\*(\w+)\*\*\n.*→ (\d+)/g)].map(([, name, cp]) => [name, +cp]);
  const before = (await table.save(ash)).pokemon;
  const answers = await Promise.all([1, 2].map(() => ash.press(preview, 'Evolve all 4')));
  const { pokemon, pokedex } = await table.save(ash);
  const changed = pokemon.filter(({ number }, at) => number !== before[at].number);
  expect(changed.map(({ id }) => id)).toEqual([ids[1], ids[3], ids[4], ids[9]]);
  expect(promised).toEqual([3, 0, 1, 2].map((at) => [changed[at].name, changed[at].cp]));
  expect(new Set(changed.map(({ number }) => number)).size).toBe(4);
  expect(pokedex.filter(({ number }) => [1, 2, 7, 133].includes(number)).map((one) => one.candies)).toEqual([
    20, 15, 0, 5,
  ]);

  const [done, late] = ['4 Pokémon evolved', 'evolved nobody'].map(
    (words) => answers.find(({ message }) => text(message).includes(words)).message,
  );
  expect(button(done, 'Evolve 1 new…')).toBeDefined();
  expect(text(late)).toContain('Ivysaur → **Venusaur**');
});

test('an evolution leads to the others, whose preview asks again if it is out of date', async () => {
  const { table, ash } = await withBox({ number: 1, candies: 10 }, { number: 4, candies: 10 });
  const card = (await ash.command('pokemon', { pokemon: 'Charmander' })).message;
  const preview = (await ash.press((await ash.press(card, 'Evolve')).message, 'Evolve 1 new…')).message;
  await ash.press((await ash.command('pokemon', { pokemon: 'Bulbasaur' })).message, 'Favourite');
  const again = (await ash.press(preview, 'Evolve it')).message;
  expect(text(again)).toMatch(/evolved nobody.*Bulbasaur ⭐/s);
  expect((await table.save(ash)).pokemon[0].name).toBe('Bulbasaur');
  await ash.press(again, 'Evolve it');
  expect((await table.save(ash)).pokemon[0].name).toBe('Ivysaur');
  expect(text((await ash.press(again, 'Evolve it')).message)).toContain('none of your Pokémon has the candy');
});

test('/team takes any five, or starts from the strongest', async () => {
  const { table, ash, ids } = await withBox(...[1, 2, 3, 4, 5, 6].map((number) => ({ number, cp: number })));
  const team = async () => (await table.save(ash)).trainer.team;
  const strongest = (await ash.command('team')).message;
  expect(cps(strongest)).toEqual([6, 5, 4, 3, 2]);
  await ash.choose(strongest, [ids[1]], /leads/);
  expect(await team()).toEqual([1, 5, 4, 3, 2].map((at) => ids[at]));
  expect(text((await ash.choose(strongest, [ids[0]], /Pick/)).message)).toContain('room for 5');
  const fewer = (await ash.choose(strongest, ids.slice(2), /Take off/)).message;
  await ash.choose((await ash.choose(fewer, [ids[0]], /Add/)).message, [ids[0]], /leads/);
  expect(await team()).toEqual([ids[0], ids[1]]);
  expect(text((await ash.choose(strongest, [ids[5]], /leads|Take off/)).message)).toContain('no longer on your team');
});

test('Best team takes in Pokémon that are caught later', async () => {
  const { table, ash, ids } = await withBox({ number: 1, cp: 10 });
  const picked = (await ash.choose((await ash.command('team')).message, ids, /Pick/)).message;
  await ash.press(picked, 'Best team');
  await table.give(ash, { number: 4, cp: 20 });
  expect((await table.as(ash, readTeam)).map(({ cp }) => cp)).toEqual([20, 10]);
  expect(text((await ash.press(picked, 'Best team')).message)).toContain('already fight for you');
});

test('a Pokémon whose species has left the game spends no candy on a lesser power-up', async () => {
  const { table, ash } = await withBox({ number: 149, cp: 1000, candies: 10 });
  const { message: oldCard } = await ash.command('pokemon');
  await table.restart({ species: '1,Bulbasaur\n2,Ivysaur\n3,Venusaur\n' });
  expect(text((await ash.press(oldCard, 'Power up')).message)).toContain('cannot be powered up');
  expect(button((await ash.command('pokemon')).message, 'Power up')).toBeUndefined();
  expect(await table.save(ash)).toMatchObject({ pokemon: [{ cp: 1000 }], pokedex: [{ candies: 10 }] });
});
