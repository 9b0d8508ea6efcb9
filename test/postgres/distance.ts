// A database that is some way off, and players who have saves in it. The tests and the benchmark share both.

import { earnCoins } from '../../src/game/coins/coins.ts';
import { play } from '../../src/game/play.ts';
import { openDatabase } from '../../src/store/open.ts';
import { percentile, startRig, trainerId } from '../bench/rig.ts';
import { givePokemon } from '../support/give.ts';
import { askToBuy, stockStall } from '../support/market.ts';
import { memoryGame } from '../support/memory-game.ts';
import { catchOne } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { visitBy } from '../support/world.ts';
import { startProxy } from './proxy.ts';

/** Species 1 to this have one listing each, from a seller of their own. All are on one page of the directory. */
export const LISTED = 45;
const SAMPLES = 5;

/** A proxy on loopback that holds each answer back. A round trip begins whenever a connection speaks after listening. */
async function distantWire(url, delayMs) {
  let trips = 0;
  const proxy = await startProxy(url, (near, far) => {
    let isAnswered = true;
    near.on('data', (bytes) => {
      if (isAnswered) trips++;
      isAnswered = false;
      far.write(bytes);
    });
    far.on('data', (bytes) =>
      setTimeout(() => {
        isAnswered = true;
        near.write(bytes);
      }, delayMs),
    );
  });
  return { ...proxy, trips: () => trips };
}

/** Each has ten Pokémon, coins, and a line on the server's leaderboard. The first `LISTED` are the sellers. */
async function stockTrainers(url, serverId, count) {
  const rows = new Map();
  const game = { ...memoryGame(1, rows), now: Date.now };
  const box = Array.from({ length: 10 }, (_, at) => ({ number: 1 + 15 * at }));
  for (let index = 0; index < count; index++) {
    await play({ ...visitBy(game, { id: trainerId(index), name: `Trainer ${index}` }), serverId }, async (turn) => {
      await givePokemon(turn, box);
      await earnCoins(turn, 'gift', 100);
      if (index < LISTED) await stockStall(turn, [{ number: index + 1, price: 10 }]);
    });
  }
  const database = await openDatabase(url);
  await database.commit({ writes: rows, reads: new Map(), locks: [] });
  await database.close();
}

/** The built bot, `delayMs` from its database. `nextPlayer` gives one of `players` trainers whom it has not yet met. */
export async function startDistantBot(url, delayMs, players) {
  const wire = await distantWire(url, delayMs);
  const prepare = ({ discord }) => stockTrainers(url, discord.guildId, LISTED + players);
  const rig = await startRig({ prepare, databaseUrl: wire.url });
  let met = LISTED;
  return {
    trips: wire.trips,
    nextPlayer: () => rig.player(met++),
    newcomer: (index) => rig.player(LISTED + players + index),
    stop: () => rig.stop().finally(wire.close),
  };
}

export function expectWords({ message }, words) {
  if (!text(message).includes(words)) throw new Error(`"${words}" is missing from:\n${text(message)}`);
}

export async function preparePurchase(player, number) {
  const question = await askToBuy(player, number);
  return async () => expectWords(await player.press(question, /^Buy for/), 'is yours');
}

const catching = (player) => async () => expectWords(await catchOne(player), 'cand');

/** Each `prepare` gives the move that is counted, and `most` is its target. */
export const COUNTED_MOVES = [
  { name: 'A search and its catch, first since the start', most: 8, prepare: (bot) => catching(bot.nextPlayer()) },
  { name: "A newcomer's search and catch", most: 8, prepare: (bot, sample) => catching(bot.newcomer(sample)) },
  {
    name: 'A later search and its catch',
    most: 8,
    async prepare(bot) {
      const move = catching(bot.nextPlayer());
      await move();
      return move;
    },
  },
  {
    name: 'Home, first since the start',
    most: 4,
    prepare(bot) {
      const player = bot.nextPlayer();
      return async () => expectWords(await player.command('profile'), player.name);
    },
  },
  {
    name: 'A purchase at the market',
    most: 6,
    prepare: (bot, sample) => preparePurchase(bot.nextPlayer(), LISTED - sample),
  },
];

/** The median of a few players, since the bot now and then saves its usage or opens a connection. */
export async function tripsOf(bot, { prepare }) {
  const counts = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const move = await prepare(bot, sample);
    const before = bot.trips();
    await move();
    counts.push(bot.trips() - before);
  }
  return percentile(counts, 0.5);
}
