import { randomBytes } from 'node:crypto';
import { rightGuess } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { inParallel, percentile, startFloor, startRig } from './rig.ts';
import { stock } from './stock.ts';

const PLAYERS = 50;
const FLOOR_PICTURE_BYTES = 2048;

export async function searchAndCatch(player) {
  const search = await player.command('search');
  const caught = await player.press(search.message, rightGuess(search.message));
  if (!text(caught.message).includes('You caught')) throw new Error(`Not a catch: ${text(caught.message)}`);
  return [search, caught];
}

/** `atOnce` of the players are playing at any moment. */
async function cpuPerPair(rig, pair, atOnce, pairs) {
  const before = await rig.usage();
  await inParallel(atOnce, pairs, (worker, turn) => pair(rig.player(atOnce === 1 ? turn % PLAYERS : worker)));
  return ((await rig.usage()).cpuMs - before.cpuMs) / pairs;
}

function withSmallPicture({ message, ...outcome }) {
  const files = message.files.map((file) => ({ ...file, data: randomBytes(FLOOR_PICTURE_BYTES) }));
  return { ...outcome, message: { ...message, files } };
}

/** Bot and floor take turns, so that whatever else the machine does falls on both. */
export async function processorTime() {
  const bot = await startRig();
  const floor = await startFloor((await searchAndCatch(bot.player(0))).map(withSmallPicture));
  async function replay(player) {
    await floor.replay(player, 0);
    await floor.replay(player, 1);
  }
  async function round(atOnce, pairs) {
    const measured = await cpuPerPair(bot, searchAndCatch, atOnce, pairs);
    const base = await cpuPerPair(floor, replay, atOnce, pairs);
    return { measured, base, ratio: measured / base };
  }

  await round(PLAYERS, 5000);
  const rows = [];
  for (const [atOnce, pace, most] of [
    [PLAYERS, `${PLAYERS} at once`, 1.3],
    [1, 'one at a time', 1.5],
  ]) {
    const rounds = [];
    while (rounds.length < 5) rounds.push(await round(atOnce, 1000));
    rounds.sort((a, b) => a.ratio - b.ratio);
    const note = `rounds from ${rounds[0].ratio.toFixed(2)} to ${rounds[4].ratio.toFixed(2)}`;
    const measure = `Processor time per search and catch, ${pace}, against the floor`;
    rows.push({ measure, ...rounds[2], unit: 'ms', most, note });
  }
  await Promise.all([bot.stop(), floor.stop()]);
  return rows;
}

/** The median time to answer a catch for each of two players in turn, after 300 to warm up. */
async function compareCatches(playersAt) {
  const times = [[], []];
  for (let turn = 0; turn < 900; turn++) {
    for (const [side, player] of playersAt(turn).entries()) times[side].push((await searchAndCatch(player))[1].ackMs);
  }
  const [measured, base] = times.map((all) => percentile(all.slice(300), 0.5));
  return { measured, base, unit: 'ms' };
}

/** Every catch is by a different trainer, so none is found in the bot's cache. */
export async function bigStore() {
  const large = await startRig({ prepare: stock(Array(100_000).fill(3)) });
  const small = await startRig({ prepare: stock(Array(1000).fill(3)) });
  const figures = await compareCatches((turn) => [large.player(turn * 111), small.player(turn)]);
  await Promise.all([large.stop(), small.stop()]);
  return [{ measure: 'A catch with 100,000 trainers stored, against 1,000', ...figures, most: 1.2 }];
}
