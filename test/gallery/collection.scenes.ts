import { addCandy } from '../../src/game/collection/dex.ts';
import { pickOption } from '../support/moves.ts';
import { speciesFor } from '../support/stand-ins.ts';

/** Species with long names that evolve. */
const SPECIES = [4, 662, 69, 757, 568, 739, 564, 570, 597, 316, 165, 133];
const SPECIAL = { nickname: 'Sir Whiskers the 3rd', shiny: true, favourite: true };

/** Holds three of each species, all with every mark and the candy to evolve. */
async function collector(table) {
  const player = table.player();
  const three = (number) => Array(3).fill({ number, cp: 2888, candies: 10, ...SPECIAL });
  const ids = await table.give(player, ...SPECIES.flatMap(three));
  await table.as(player, async ({ trainer }) => {
    trainer.team = ids.slice(0, 4);
  });
  return { player, ids };
}

/** A scene that a collector reaches by these moves. */
const reachedBy = (moves) => async (table) => {
  const { player, ids } = await collector(table);
  return { player, message: (await moves(player, ids, table)).message };
};

const preview = async (player) => player.press((await player.command('caught')).message, /new…/);
const branches = async (player) =>
  player.press((await player.command('pokemon', { pokemon: 'Eevee' })).message, 'Evolve');

export const bundledOnly = {
  'a choice of branches': 'an evolution that branches',
  'a preview of evolutions': 'an evolution that branches',
};

export const scenes = {
  async 'an empty box'(table) {
    const player = table.player();
    return { player, message: (await player.command('caught')).message };
  },
  'the box': reachedBy((player) => player.command('caught')),
  'the box, filtered': reachedBy(async (player, _, table) => {
    await table.give(player, ...Array(20).fill({ number: 662, cp: 2888, ...SPECIAL }));
    const { message } = await player.command('caught', { species: 'Fletchinder' });
    return player.choose(message, [
      'species',
      'shiny',
      'favourite',
      'duplicates',
      'can-evolve',
      'type:Fire',
      'type:Water',
    ]);
  }),
  'a card after evolving': reachedBy(async (player, _, table) => {
    await table.as(player, async ({ trainer }) => {
      trainer.speciesCaught = 94;
    });
    const powered = await player.press(
      (await player.command('pokemon', { pokemon: 'Fletchinder' })).message,
      'Power up',
    );
    return player.press(powered.message, 'Evolve');
  }),
  'an old card': reachedBy(async (player) => {
    const { message } = await player.command('pokemon', { pokemon: 'Fletchinder' });
    await player.press(message, 'Power up');
    return player.press(message, 'Power up');
  }),
  'a choice of branches': reachedBy(branches),
  'a preview of evolutions': reachedBy(async (player) => {
    const { message } = await preview(player);
    await pickOption(player, (await branches(player)).message, /Jolteon/);
    return player.press(message, /Evolve all/);
  }),
  'many evolved': reachedBy(async (player, _, table) => {
    await table.as(player, async (turn) => {
      turn.trainer.speciesCaught = 94;
      await addCandy(turn, speciesFor(5), 20);
    });
    return player.press((await preview(player)).message, /Evolve all/);
  }),
  'a chosen team': reachedBy(async (player, ids) => {
    const { message } = await player.command('team');
    await player.choose(message, [ids[1]], /leads/);
    return player.choose(message, [ids[1]], /leads/);
  }),
  'the strongest team': reachedBy(async (player) => {
    const { message } = await player.command('team');
    await player.press(message, 'Best team');
    return player.press(message, 'Best team');
  }),
  'a refused page': reachedBy(async (player) => {
    const form = await player.press((await player.command('caught')).message, 'Go to page');
    return player.submit(form, { page: 'last' });
  }),
};
