// What a full box costs the bot, against one of 500, in processor time.

import { between, pick, seededDice } from '../../src/engine/dice.ts';
import { readBox, removeFromBox } from '../../src/game/collection/box.ts';
import { play } from '../../src/game/play.ts';
import { claimRewards } from '../../src/game/profile/profile.ts';
import { openDatabase } from '../../src/store/open.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { catchOne, openTradeWith, pickOption } from '../support/moves.ts';
import { button, createPlayer, selects } from '../support/player.ts';
import { visitBy } from '../support/world.ts';
import { percentile, startRig, trainerId } from './rig.ts';

/** It leaves room for the catches that are measured. */
const FULL = { caught: 49_700, kept: 49_700 };
/** Each box starts with `caught` Pokémon, of which `kept` remain, spread over its pages. */
const BOXES = {
  full: FULL,
  small: { caught: 500, kept: 500 },
  emptied: { caught: 50_000, kept: 500 },
  // With the first, these are more than the bot's cache of boxes holds.
  second: FULL,
  third: FULL,
  fourth: FULL,
};
const ROUNDS = 5;
const CALLS = 40;

const personOf = (box) => ({ id: trainerId(Object.keys(BOXES).indexOf(box)), name: box });

async function stockBoxes({ databaseUrl }) {
  const rows = new Map();
  const game = { ...memoryGame(1, rows), now: Date.now };
  const dice = seededDice(1);
  for (const [box, { caught, kept }] of Object.entries(BOXES)) {
    const wanted = Array.from({ length: caught }, (_, at) => ({
      number: pick(dice, game.catalog.all).number,
      cp: between(dice, 1, 3000),
      at,
      candies: 3,
    }));
    await play(visitBy(game, personOf(box)), async (turn) => {
      await givePokemon(turn, wanted);
      const leaving = (await readBox(turn)).filter((_, at) => at % (caught / kept) !== 0);
      await removeFromBox(turn, leaving);
    });
    // Home works out a next step only while there is nothing to claim.
    await claimRewards(visitBy(game, personOf(box)), null);
  }
  const database = await openDatabase(databaseUrl);
  await database.commit({ writes: rows, reads: new Map(), locks: [] });
  await database.close();
}

/** By name, a function that sets a player up and gives the call to measure. */
const MEASURES = {
  '`/caught` by CP': (player) => () => player.command('caught', { sort: 'cp' }),
  '`/caught`, its last page': (player) => () => player.command('caught', { page: 5000 }),
  'Autocomplete of a species': (player) => () => player.suggest('caught', 'species', { species: 'char' }),
  'Autocomplete of a Pokémon': (player) => () => player.suggest('pokemon', 'pokemon', { pokemon: 'a' }),
  async "A card's Favourite"(player) {
    let { message } = await player.command('pokemon');
    return async () => {
      ({ message } = await player.press(message, button(message, /avourite/)));
    };
  },
  '`/team`': (player) => () => player.command('team'),
  async "A trade's menus"(player, discord) {
    const trainer = createPlayer(discord);
    // The dearest case: a full offer to check against the box, and the list narrowed to what the other lacks.
    const { message } = await pickOption(player, await openTradeWith(player, trainer), /^Show only/);
    const lastSix = selects(message)[0]
      .options.slice(-6)
      .map(({ value }) => value);
    await player.choose(message, lastSix, selects(message)[0]);
    return () => player.command('trade', { trainer });
  },
};

/** Home, for the four trainers with a full box in turn if `player` is the first of them. */
function homeInTurn(player, discord) {
  const others = player.id === personOf('full').id ? ['second', 'third', 'fourth'] : [];
  const players = [player, ...others.map((box) => createPlayer(discord, personOf(box)))];
  let calls = 0;
  return () => players[calls++ % players.length].command('profile');
}

export async function boxCosts(newDatabase) {
  const { discord, usage, stop } = await startRig({ prepare: stockBoxes, databaseUrl: await newDatabase() });

  async function cpuPerCall(call) {
    const before = await usage();
    for (let done = 0; done < CALLS; done++) await call();
    return ((await usage()).cpuMs - before.cpuMs) / CALLS;
  }

  /** The two boxes take turns, and the first round only warms up. */
  async function compare(box, prepare) {
    const sides = [];
    for (const one of [box, 'small']) {
      sides.push({ call: await prepare(createPlayer(discord, personOf(one)), discord), times: [] });
    }
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { call, times } of sides) times.push(await cpuPerCall(call));
    }
    const [measured, base] = sides.map(({ times }) => percentile(times.slice(1), 0.5));
    return { measured, base, unit: 'ms' };
  }

  try {
    const rows = [];
    for (const [name, prepare] of Object.entries(MEASURES)) {
      rows.push({ measure: `${name} with a full box, against 500`, ...(await compare('full', prepare)), most: 10 });
    }
    const emptied = await compare('emptied', MEASURES['`/caught` by CP']);
    rows.push({ measure: '`/caught` by CP with 500 left of 50,000, against 500', ...emptied, most: 1.5 });
    const home = await compare('full', homeInTurn);
    rows.push({ measure: 'Home with a full box, four such trainers in turn, against 500', ...home, most: 2 });
    const catching = await compare('full', (player) => () => catchOne(player));
    rows.push({ measure: 'A search and catch with a full box, against 500', ...catching, most: 1.5 });
    return rows;
  } finally {
    await stop();
  }
}
