import { dayOf } from '../../src/engine/calendar.ts';
import { addCandy } from '../../src/game/collection/dex.ts';
import { setTrackingPoints, stageWild } from '../support/encounters.ts';
import { catchOne, rightGuess, wrongGuess } from '../support/moves.ts';
import { speciesFor, withStandIn } from '../support/stand-ins.ts';

const withCooldown = { env: { SEARCH_COOLDOWN_SECONDS: '2' } };
export const options = {
  'a catch with all its news': withCooldown,
  'a catch with all its news, while tracking': withCooldown,
  'the cooldown': withCooldown,
};

async function collector(table, count, step = 1) {
  const player = table.player();
  const held = Array.from({ length: count }, (_, at) => ({ number: 1 + at * step, candies: (at * at * 7) % 1200 }));
  await table.give(player, ...held);
  return player;
}

function pokedex(count, step, values) {
  return async (table) => {
    const player = await collector(table, count, step);
    return { player, message: (await player.command('pokedex', values)).message };
  };
}

function tracking(species, points) {
  return async (table) => {
    const player = await collector(table, 9);
    await setTrackingPoints(table, player, points);
    return { player, message: (await player.command('track', species && { species })).message };
  };
}

async function catchWithNews(table, tracked) {
  const player = await collector(table, 94);
  await table.as(player, async (turn) => {
    await addCandy(turn, speciesFor(661), 1000);
    const quests = { day: dayOf(turn.now), progress: { catch: 4 }, claimed: [] };
    Object.assign(turn.trainer, { streak: 11, guesses: 15, bestCp: 1, quests, lastSearchAt: turn.now + 500 });
  });
  if (tracked) await player.command('track', { species: tracked });
  const wild = await stageWild(table, player, withStandIn({ number: 661, shiny: true }));
  const result = await player.press(wild, rightGuess(wild));
  table.world.pass(500);
  return { player, message: (await player.press(result.message, 'Search again')).message };
}

export const scenes = {
  async 'a first encounter'(table) {
    const player = table.player();
    return { player, message: (await player.command('search')).message };
  },
  async 'a legendary that came back, with a clue and a region waiting'(table) {
    const player = await collector(table, 95);
    await player.press(
      await stageWild(table, player, withStandIn({ number: 144, shiny: true }), { cameBack: true }),
      'Clue',
    );
    return { player, message: (await player.command('search', { region: 'Johto' })).message };
  },
  'a catch with all its news': (table) => catchWithNews(table),
  'a catch with all its news, while tracking': (table) => catchWithNews(table, 'Kangaskhan'),
  async 'an escape'(table) {
    const player = table.player();
    await table.as(player, async ({ trainer }) => Object.assign(trainer, { streak: 11, guesses: 15 }));
    const wild = await stageWild(table, player, withStandIn({ number: 144 }));
    return { player, message: (await player.press(wild, wrongGuess(wild))).message };
  },
  async 'the cooldown'(table) {
    const player = table.player();
    await catchOne(player);
    return { player, message: (await player.command('search')).message };
  },
  async 'an encounter that is over'(table) {
    const player = table.player();
    const old = await stageWild(table, player, withStandIn({ number: 25 }));
    await stageWild(table, player, withStandIn({ number: 26 }));
    return { player, message: (await player.press(old, rightGuess(old))).message };
  },
  'tracking nothing': tracking(undefined, 12),
  'tracking a name': tracking('Articuno', 200),
  'tracking a number, with a full meter': tracking('149', 200),
  async 'a tracked Pokemon arrives'(table) {
    const { player } = await tracking('Mew', 1000)(table);
    return { player, message: (await player.command('search')).message };
  },
  async 'a tracked catch that finishes a region'(table) {
    const player = await collector(table, 150);
    await setTrackingPoints(table, player, 1000);
    await player.command('track', { species: 'Mew' });
    return { player, message: (await catchOne(player)).message };
  },
  'the Pokedex, as it pays for a region': pokedex(151, 1),
  'a diploma': pokedex(151, 1, { region: 'Kanto', order: 'missing' }),
  'an empty Pokedex': pokedex(0),
  'a full page of the Pokedex': pokedex(150, 1),
  'a Pokedex that counts species of a closed region': pokedex(12, 17),
  'the Pokedex of a region, as it pays': pokedex(151, 1, { region: 'Kanto' }),
  'what is missing from a closed region': pokedex(12, 11, { order: 'missing', region: 'Johto' }),
  'the entry of a caught species': pokedex(9, 1, { species: 'Charmeleon', order: 'seen' }),
  'the entry of a name never seen': pokedex(9, 1, { species: 'Fletchinder' }),
  'the entry of a number never seen': pokedex(9, 1, { species: '149' }),
};
