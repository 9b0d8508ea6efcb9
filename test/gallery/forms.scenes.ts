import { stageWild } from '../support/encounters.ts';
import { pressAll, rightGuess } from '../support/moves.ts';

const HELD = [
  { number: 52, candies: 12 },
  { number: 52, form: 'galar', shiny: true },
  { number: 25, candies: 12 },
  { number: 555, form: 'galar', cp: 2888, favourite: true },
  { number: 550, form: 'white-striped', candies: 20 },
];

/** A scene that a trainer who has some forms reaches by these moves. */
const reachedBy = (moves) => async (table) => {
  const player = table.player();
  await table.give(player, ...HELD);
  return { player, message: await moves(player, table) };
};

const after = (...command) => reachedBy(async (player) => (await player.command(...command)).message);

export const scenes = {
  "a species' entry": after('pokedex', { species: 'Meowth' }),
  "a form's entry": after('pokedex', { species: 'Alolan Persian' }),
  'a box': after('caught'),
  'a card': after('pokemon', { pokemon: 'White-Striped Basculin' }),
  'a choice of forms to evolve into': reachedBy(async (player, table) => {
    await table.as(player, async ({ trainer }) => {
      trainer.speciesCaught = 470;
    });
    return pressAll(player, (await player.command('pokemon', { pokemon: 'Pikachu' })).message, 'Evolve');
  }),
  'a catch': reachedBy(async (player, table) => {
    const wild = await stageWild(table, player, { number: 103, form: 'alola' });
    return pressAll(player, wild, rightGuess(wild));
  }),
};

export const bundledOnly = Object.fromEntries(Object.keys(scenes).map((name) => [name, 'forms']));
