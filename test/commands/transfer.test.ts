import { expect, test } from 'vitest';
import { editEntry } from '../../src/game/collection/dex.ts';
import { pickOption, rightGuess } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { withBox } from '../support/table.ts';

const candy = (save) => save.pokedex.reduce((sum, { candies }) => sum + candies, 0);

test('a species and a CP send one of two equals at once, for one candy, even if Discord delivers it twice', async () => {
  const { table, ash, ids } = await withBox({ number: 25, shiny: true }, { number: 25 }, { number: 25 });
  table.discord.repeatNextInteraction();
  await ash.command('transfer', { species: 'PIKACHU', cp: 500 });
  const save = await table.save(ash);
  expect([save.pokemon.length, candy(save), save.pokemon[0].id]).toEqual([2, 1, ids[0]]);
});

test('the four ways to miss get four private messages, and cancelling sends nothing', async () => {
  const { table, ash } = await withBox({ number: 25 });
  await table.as(ash, (turn) => editEntry(turn, { number: 4, name: 'Charmander' }));
  const { pokemon, pokedex } = await table.save(ash);
  for (const [options, words] of [
    [{ species: 'Pikachoo', cp: 500 }, 'Did you mean **Pikachu**'],
    [{ species: 'Mew', cp: 500 }, 'never seen **Mew**'],
    [{ species: '4' }, 'hold none'],
    [{ species: '25', cp: 501 }, 'no **Pikachu** with CP 501'],
    [{ species: 'Cancel', cp: 500 }, 'cancelled'],
    [{ species: '25', cp: 0 }, 'cancelled'],
  ]) {
    const { message } = await ash.command('transfer', options);
    expect([isPrivate(message), text(message)]).toEqual([true, expect.stringContaining(words)]);
  }
  expect(await table.save(ash)).toMatchObject({ pokemon, pokedex });
});

test('menus ask for what is missing, and an open encounter outlives the transfer', async () => {
  const { table, ash } = await withBox(...Array.from({ length: 30 }, (_, at) => ({ number: at + 1, cp: 100 + at })));
  const encounter = (await ash.command('search')).message;
  const first = (await ash.command('transfer')).message;
  expect(text((await ash.press(first, 'Cancel')).message)).toContain('cancelled');
  const which = await pickOption(ash, (await ash.press(first, 'Next')).message, /Nidorina/);
  await Promise.all([1, 2].map(() => pickOption(ash, which.message, /CP 129/)));
  await pickOption(ash, (await ash.command('transfer', { cp: 100 })).message, /Bulbasaur/);
  const save = await table.save(ash);
  expect([save.pokemon.length, candy(save), save.pokedex.length]).toEqual([28, 2, 30]);
  expect(text((await ash.press(encounter, rightGuess(encounter))).message)).toContain('You caught');
});

test('autocomplete offers the species held, and their CPs', async () => {
  const { ash } = await withBox({ number: 25, cp: 310 }, { number: 25, cp: 420 }, { number: 26, cp: 333 });
  expect((await ash.suggest('transfer', 'species', { species: 'pika' })).choices).toEqual([
    { name: '#025 Pikachu (2 held)', value: '25' },
  ]);
  expect((await ash.suggest('transfer', 'cp', { species: '25', cp: '3' })).choices.map(({ value }) => value)).toEqual([
    310,
  ]);
});

test('a protected Pokémon asks first, and asks again if it has changed since', async () => {
  const { table, ash } = await withBox({ number: 25, shiny: true });
  const asked = (await ash.command('transfer', { species: '25', cp: 500 })).message;
  await ash.press((await ash.command('team')).message, 'Best team');
  const again = (await ash.press(asked, /^Transfer/)).message;
  expect(text(again)).toContain('shiny and on your team');
  await ash.press(again, /^Transfer/);
  expect(await table.save(ash)).toMatchObject({ pokemon: [], trainer: { team: [] } });
});

test('clearing duplicates keeps the best and the protected, and sends only what it showed', async () => {
  const rats = [{ cp: 900 }, { cp: 10 }, { cp: 20 }, { cp: 30, shiny: true }, { cp: 40, favourite: true }, { cp: 50 }];
  const { table, ash, ids } = await withBox(...rats.map((rat) => ({ number: 19, ...rat })), { number: 16, cp: 5 });
  await table.as(ash, async ({ trainer }) => trainer.team.push(ids[5]));
  const preview = (await ash.press((await ash.command('caught')).message, /duplicates/)).message;
  expect(text(preview)).toMatch(/Send 2 Pokémon away for 2 candies.*Spared: 3/s);
  table.world.pass(1);
  await table.give(ash, { number: 19, cp: 60 });
  await Promise.all([1, 2].map(() => ash.press(preview, 'Transfer 2')));
  const save = await table.save(ash);
  expect([save.pokemon.map(({ cp }) => cp), candy(save)]).toEqual([[900, 30, 40, 50, 5, 60], 2]);
});

test('a bulk transfer whose list has changed sends nobody, and shows the new list', async () => {
  const { table, ash } = await withBox({ number: 4, cp: 10 }, { number: 37, cp: 20 }, { number: 7 });
  const preview = (await ash.press((await ash.command('caught', { type: 'fire' })).message, /Transfer these/)).message;
  await ash.press((await ash.command('pokemon', { pokemon: 'vulpix' })).message, 'Favourite');
  const changed = (await ash.press(preview, 'Transfer 2')).message;
  expect(button(changed, 'Transfer 1')).toBeDefined();
  expect((await table.save(ash)).pokemon).toHaveLength(3);
});

test.each([
  ['a menu', 1, (ash) => ash.command('transfer', { species: '19' }), (ash, menu) => pickOption(ash, menu, /CP 10/)],
  ['a question', 1, (ash) => ash.command('transfer', { species: '25', cp: 500 })],
  ['a list', 2, async (ash) => ash.press((await ash.command('caught')).message, /duplicates/)],
])(
  'Cancel on %s owns up when it comes too late',
  async (_, count, ask, send = (ash, on) => ash.press(on, /^Transfer/)) => {
    const { table, ash } = await withBox(
      { number: 25, shiny: true },
      ...[5, 10, 20, 30].map((cp) => ({ number: 19, cp })),
    );
    await ash.command('transfer', { species: '19', cp: 5 });
    const { message } = await ask(ash);
    expect(text((await ash.press(message, 'Cancel')).message)).toContain('Nobody was sent');
    table.discord.loseNextCallback();
    await send(ash, message);
    expect(text((await ash.press(message, 'Cancel')).message)).toContain(`${count} Pokémon went to the Professor`);
  },
);
