import { rightGuess } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { answeredWithin, inParallel, percentile, startFloor, startRig } from './rig.ts';
import { stock } from './stock.ts';

const PLAYERS = 50;

async function searchAndCatch(player) {
  const search = await player.command('search');
  const caught = await player.press(search.message, rightGuess(search.message));
  if (!text(caught.message).includes('You caught')) throw new Error(`Not a catch: ${text(caught.message)}`);
  return [search, caught];
}

async function cpuPerPair(rig, pairs, pair) {
  const before = await rig.usage();
  await inParallel(PLAYERS, pairs, (worker, turn) => pair(rig.player(worker), turn));
  return ((await rig.usage()).cpuMs - before.cpuMs) / pairs;
}

/** Bot and floor take turns, so that whatever else the machine does falls on both. */
export async function processorTime() {
  const bot = await startRig();
  const samples = [];
  await cpuPerPair(bot, 5000, async (player, turn) =>
    samples.splice((turn % 200) * 2, 2, ...(await searchAndCatch(player))),
  );
  const floor = await startFloor(samples);
  const replay = async (player, turn) => [
    await floor.replay(player, 2 * turn),
    await floor.replay(player, 2 * turn + 1),
  ];
  await cpuPerPair(floor, 5000, replay);
  const rounds = [];
  for (let round = 0; round < 5; round++)
    rounds.push([await cpuPerPair(bot, 1000, searchAndCatch), await cpuPerPair(floor, 1000, replay)]);
  await Promise.all([bot.stop(), floor.stop()]);
  const [measured, base] = [0, 1].map((side) =>
    percentile(
      rounds.map((round) => round[side]),
      0.5,
    ),
  );
  return [{ measure: 'Processor time per search and catch, against the floor', measured, base, unit: 'ms', most: 2 }];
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

export async function bigBox() {
  const bot = await startRig(stock([10_000]));
  const figures = await compareCatches((turn) => [bot.player(0), bot.player(1 + Math.floor(turn / 10))]);
  await bot.stop();
  return [{ measure: "A catch with 10,000 held, against a new trainer's", ...figures, most: 1.5 }];
}

/** Every catch is by a different trainer, so none is found in the bot's cache. */
export async function bigStore() {
  const [large, small] = [await startRig(stock(Array(100_000).fill(3))), await startRig(stock(Array(1000).fill(3)))];
  const figures = await compareCatches((turn) => [large.player(turn * 111), small.player(turn)]);
  await Promise.all([large.stop(), small.stop()]);
  return [{ measure: 'A catch with 100,000 trainers stored, against 1,000', ...figures, most: 1.2 }];
}

export async function bigList() {
  const bot = await startRig(stock([50_000, 5000]));
  const asks = {
    '`/caught` by CP': (player) => player.command('caught', { sort: 'cp' }),
    'Its autocomplete': (player) => player.suggest('caught', 'species', { species: 'char' }),
  };
  const rows = [];
  for (const [name, ask] of Object.entries(asks)) {
    const outcomes = [[], []];
    for (let turn = 0; turn < 41; turn++) for (const side of [0, 1]) outcomes[side].push(await ask(bot.player(side)));
    const [measured, base] = outcomes.map((all) => answeredWithin(all, 0.5));
    const late = outcomes.flat().filter(({ deferred, choices }) => deferred || choices?.length === 0).length;
    const slowest = Math.max(...outcomes[0].map(({ ackMs }) => ackMs));
    rows.push({
      measure: `${name} at 50,000, against 5,000`,
      measured,
      base,
      unit: 'ms',
      most: 10,
      ok: late === 0,
      note: `${late} late; slowest ${slowest.toFixed(0)} ms`,
    });
  }
  await bot.stop();
  return rows;
}
