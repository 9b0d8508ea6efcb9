import { expect, test } from 'vitest';
import { pickOption } from '../support/moves.ts';
import { button, isPrivate, selects, text } from '../support/player.ts';
import { withBox } from '../support/table.ts';

const cps = (message) => [...text(message).matchAll(/· CP ([\d,]+)/g)].map(([, cp]) => Number(cp.replace(',', '')));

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
  ]) {
    expect(cps((await ash.command('caught', options)).message), JSON.stringify(options)).toEqual(expected);
  }
  const { message } = await ash.command('caught', { type: 'Water' });
  expect(cps((await ash.choose(message, ['type:Water', 'type:Fire', 'shiny'])).message)).toEqual([4]);
  expect(text((await ash.command('caught', { type: 'Soup' })).message)).toContain('no type called');
});

test('/caught jumps to a page, and a card leads back to it', async () => {
  const { ash } = await withBox(...Array.from({ length: 35 }, (_, at) => ({ number: 19, cp: at + 1 })));
  const form = await ash.press((await ash.command('caught', { sort: 'cp' })).message, 'Go to page');
  expect(isPrivate((await ash.submit(form, { page: 'two' })).message)).toBe(true);
  const last = (await ash.submit(form, { page: '99' })).message;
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
  expect(text((await ash.press(message, 'Transfer')).message)).toContain('Send Pikachu away for good?');
  expect((await table.save(ash)).pokemon).toEqual([expect.not.objectContaining({ nickname: expect.anything() })]);
});

test('/team picks the best five in one press, or any up to five', async () => {
  const { table, ash, ids } = await withBox(...[1, 2, 3, 4, 5, 6].map((number) => ({ number, cp: number })));
  const team = async () => (await table.save(ash)).trainer.team;
  const empty = (await ash.command('team')).message;
  const best = (await ash.press(empty, 'Best team')).message;
  expect(await team()).toEqual(ids.slice(1).toReversed());
  expect(text((await ash.choose(empty, [ids[0]], /Add/)).message)).toContain('room for 5');
  const fewer = (await ash.choose(best, ids.slice(2), /Take off/)).message;
  await ash.choose((await ash.choose(fewer, [ids[0]], /Add/)).message, [ids[0]], /leads/);
  expect(await team()).toEqual([ids[0], ids[1]]);
});
