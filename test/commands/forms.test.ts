import { expect, test } from 'vitest';
import { changesBetween } from '../../src/content/species-changes.ts';
import { DAY } from '../../src/engine/calendar.ts';
import { surveySpecies } from '../../src/game/renumbering/survey.ts';
import { dexPages } from '../../src/store/records/collection.ts';
import { setTrackingPoints, stageWild } from '../support/encounters.ts';
import { giveCoins } from '../support/give.ts';
import { hostOf } from '../support/host.ts';
import { buyCheapest, list, sellerOf } from '../support/market.ts';
import { offerGift, pickOption, pressAll, rightGuess } from '../support/moves.ts';
import { writePacks } from '../support/packs.ts';
import { button, selects, text } from '../support/player.ts';
import { openTable, withBox, withPair } from '../support/table.ts';

const ALOLAN_VULPIX = { number: 37, form: 'alola' };
const said = async (player, ...command) => text((await player.command(...command)).message);
const heldBy = async (table, player) => (await table.save(player)).pokemon.map(({ name, form }) => [name, form]);

test("a caught form pays its species' candy, counts as that species, and shows in its entry", async () => {
  const { table, ash } = await withBox({ number: 1 });
  const wild = await stageWild(table, ash, ALOLAN_VULPIX);
  const caught = text((await ash.press(wild, rightGuess(wild))).message);
  expect(caught).toMatch(/Alolan Vulpix[\s\S]*\+3 Vulpix candies/);
  expect(await heldBy(table, ash)).toContainEqual(['Alolan Vulpix', 'alola']);
  const { message: entry } = await ash.command('pokedex', { species: 'Vulpix' });
  expect(text(entry)).toContain('❔ Vulpix: not caught yet\n✅ Alolan Vulpix: caught');
  expect(text((await pickOption(ash, entry, /Alolan/)).message)).toMatch(/#037 Alolan Vulpix[\s\S]*Ice[\s\S]*Alola/);

  expect(await said(ash, 'shop', { candy: 'Alolan Vulpix' })).toContain('🍬 Vulpix candy');

  await table.give(ash, { number: 37 });
  expect(await said(ash, 'pokedex', { species: '37' })).toContain('✅ Vulpix: caught\n✅ Alolan Vulpix: caught');
  expect(await table.as(ash, async ({ trainer }) => trainer.speciesCaught)).toBe(2);
});

test('the entry of a species never seen pairs no form with its number', async () => {
  const { ash } = await withBox({ number: 1 });
  const shown = async (species) => {
    const { message } = await ash.command('pokedex', { species });
    const values = selects(message).flatMap(({ options }) => options.map(({ value }) => value));
    return [text(message), ...values].join('\n');
  };
  expect(await shown('Alolan Marowak')).not.toContain('105');
  expect(await shown('105')).not.toContain('Marowak');
  expect(await shown('105-alola')).not.toContain('Marowak');
});

test('only Galarian Meowth becomes Perrserker, and Pikachu has a choice once Alola is open', async () => {
  const held = [{ number: 52 }, { number: 52, form: 'galar' }, ALOLAN_VULPIX, { number: 25 }];
  const { table, ash } = await withBox(...held.map((one) => ({ ...one, candies: 10 })));
  const evolve = async (pokemon) => pressAll(ash, (await ash.command('pokemon', { pokemon })).message, 'Evolve');
  for (const name of ['Meowth', 'Galarian Meowth', 'Alolan Vulpix']) await evolve(name);
  expect(await said(ash, 'pokemon', { pokemon: 'Pikachu' })).toMatch(/^(?!.*Alolan).*Raichu/s);
  await table.as(ash, async ({ trainer }) => {
    trainer.speciesCaught = 470;
  });
  await pickOption(ash, await evolve('Pikachu'), /Alolan/);
  expect((await heldBy(table, ash)).sort()).toEqual([
    ['Alolan Ninetales', 'alola'],
    ['Alolan Raichu', 'alola'],
    ['Perrserker', undefined],
    ['Persian', undefined],
  ]);
});

test('a form is tracked once its region is open, even by one who has its species', async () => {
  const { table, ash } = await withBox({ number: 37 });
  expect(await said(ash, 'track', { species: 'Alolan Vulpix' })).toMatch(/Alola\*\* opens/);
  await table.as(ash, async ({ trainer }) => {
    trainer.speciesCaught = 900;
  });
  await ash.command('track', { species: 'Goupix d’Alola' });
  await setTrackingPoints(table, ash, 45);
  expect(await said(ash, 'search')).toContain('Alolan Vulpix appeared');
});

test('a filter tells forms apart, and Clear duplicates keeps one of each', async () => {
  const team = [1, 2, 3, 4, 5].map((number) => ({ number, cp: 2000 }));
  const vulpix = [
    { number: 37, cp: 400 },
    { number: 37, cp: 300 },
    ...[200, 100].map((cp) => ({ ...ALOLAN_VULPIX, cp })),
  ];
  const { table, ash } = await withBox(...team, ...vulpix);
  for (const filter of [{ species: 'Alolan Vulpix' }, { type: 'Ice' }]) {
    expect((await said(ash, 'caught', filter)).match(/CP \d+/g).sort()).toEqual(['CP 100', 'CP 200']);
  }
  const sent = await pressAll(ash, (await ash.command('caught')).message, /Clear duplicates/, /^Transfer/);
  const cps = async () => (await table.save(ash)).pokemon.filter(({ number }) => number === 37).map(({ cp }) => cp);
  expect(await cps()).toEqual([400, 200]);
  await ash.press(sent, /Undo/);
  expect((await heldBy(table, ash)).filter(([, form]) => form)).toHaveLength(2);
});

test('a form has its own shelf and prices, and is still a form after a sale', async () => {
  const { table, ash, misty } = await withPair([{ number: 550, form: 'white-striped' }], [{ number: 1 }]);
  await sellerOf(table, { number: 550, price: 20 });
  await list(ash, 'White-Striped Basculin', 70);
  await giveCoins(table, misty, 100);
  const { message } = await misty.command('market');
  expect(text((await pickOption(misty, message, /White-Striped/)).message)).toMatch(/70 coins/);
  await buyCheapest(misty, 'White-Striped Basculin');
  expect(await heldBy(table, misty)).toContainEqual(['White-Striped Basculin', 'white-striped']);
  expect(await said(misty, 'market', { species: 'White-Striped Basculin' })).toContain('70');
  expect(await said(misty, 'market', { species: 'Basculin' })).not.toContain('70');
});

test('a form is given, shown off and traded', async () => {
  const { table, ash, misty } = await withPair([{ number: 1 }], [{ number: 1 }]);
  await hostOf(table).command('host give', { trainer: ash, species: 'Galarian Zapdos' });
  const { message: card } = await ash.command('pokemon', { pokemon: 'Galarian Zapdos' });
  expect(text(await pressAll(ash, card, 'Show off'))).toContain('Galarian Zapdos');
  const { id } = (await table.save(ash)).pokemon.find(({ form }) => form);
  await misty.press((await offerGift(ash, misty, id)).message, 'Accept');
  expect(await heldBy(table, misty)).toContainEqual(['Galarian Zapdos', 'galar']);
  expect(await said(misty, 'pokedex', { species: 'Zapdos' })).toContain('✅ Galarian Zapdos: caught');
});

test('a form outlasts its dates and its pack, with its name', async () => {
  const rows = 'number,name,form,type,from,until\n25,Boo,halloween,Ghost,10-25,11-02';
  const packsFolder = writePacks({ 'boo/species.csv': rows });
  const table = await openTable({ packsFolder });
  const ash = table.player();
  await table.give(ash, { number: 25, form: 'halloween' });
  const passTo = (date) => {
    while (!new Date(table.game.now()).toISOString().includes(`-${date}T`)) table.world.pass(DAY);
  };
  passTo('10-25');
  await ash.command('track', { species: 'Boo' });
  expect(await said(ash, 'track')).toContain('Boo');
  passTo('11-03');
  expect(await said(ash, 'track')).not.toContain('Boo');
  expect(await said(ash, 'track', { species: 'Boo' })).toContain('only on certain dates');
  expect(await said(ash, 'pokemon', { pokemon: 'Boo' })).toMatch(/#025 Boo[\s\S]*Ghost/);

  writePacks({ 'boo/species.csv': 'number,name' }, packsFolder);
  await table.restart();
  expect(await said(ash, 'caught', { species: 'Boo' })).toContain('**Boo**');
  const { message: card } = await ash.command('pokemon', { pokemon: 'Boo' });
  expect(text(card)).toContain('#025 Boo');
  expect(button(card, 'Evolve')).toBeUndefined();
  expect(await heldBy(table, ash)).toEqual([['Boo', 'halloween']]);
});

test("a survey of the saves does not take a form's name for its species'", async () => {
  const value = JSON.stringify({
    v: 1,
    value: [
      { number: 25, name: 'Boo', form: 'halloween' },
      { number: 1, name: 'Moss' },
    ],
  });
  const { table } = await withBox({ number: 1 });
  const { seen } = await surveySpecies(table.game.areas, [[{ key: 'box:1:0', value }]]);
  expect(changesBetween(seen, table.game.catalog.all)).toEqual([{ number: 1, from: 'Moss', to: 'Bulbasaur' }]);
});

test('a restore keeps the forms that either Pokédex had', () => {
  const entry = { number: 52, name: 'Meowth', order: 1, caught: true, candies: 0, timesRight: 0 };
  const [repaired] = dexPages.whenRestored.repair([{ ...entry, forms: ['galar'] }], [entry]);
  expect(repaired.forms).toEqual(['galar', '']);
});
