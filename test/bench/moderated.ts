import { MEMBER_MARKS, MOST_MARKED, noModeration } from '../../src/engine/moderation.ts';
import { MOST_WORDS } from '../../src/engine/policy/word-filter.ts';
import { tagOf } from '../../src/game/policy/moderation.ts';
import { openDatabase } from '../../src/store/open.ts';
import { moderations } from '../../src/store/records/policy.ts';
import { createStore } from '../../src/store/store.ts';
import { searchAndCatch } from './catching.ts';
import { inParallel, startRig } from './rig.ts';

const PLAYERS = 50;
const ROUNDS = 9;

async function fillLists({ discord, databaseUrl }) {
  const moderation = { ...noModeration(), words: Array.from({ length: MOST_WORDS }, (_, at) => `forbidden${at}`) };
  for (const mark of MEMBER_MARKS) {
    moderation[mark] = Array.from({ length: MOST_MARKED }, (_, at) => tagOf(discord.guildId, `${mark}${at}`)).sort();
  }
  const database = await openDatabase(databaseUrl);
  await createStore(database).transact(async (tx) => tx.set(moderations, discord.guildId, moderation));
  await database.close();
}

/** The server and the DMs take turns in one bot, each with players of its own. */
export async function moderatedServer(newDatabase) {
  const bot = await startRig({ prepare: fillLists, databaseUrl: await newDatabase() });
  async function cpuPerPair(playerOf, pairs) {
    const before = await bot.usage();
    await inParallel(PLAYERS, pairs, (worker) => searchAndCatch(playerOf(worker)));
    return ((await bot.usage()).cpuMs - before.cpuMs) / pairs;
  }
  async function round(pairs) {
    const measured = await cpuPerPair(bot.player, pairs);
    const base = await cpuPerPair((worker) => bot.player(PLAYERS + worker).in('dm'), pairs);
    return { measured, base, ratio: measured / base };
  }

  await round(1500);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(400));
  await bot.stop();
  rounds.sort((a, b) => a.ratio - b.ratio);
  const note = `rounds from ${rounds[0].ratio.toFixed(2)} to ${rounds.at(-1).ratio.toFixed(2)}`;
  const measure = 'Processor time per search and catch in a server with full moderation lists, against a DM';
  return [{ measure, ...rounds[(ROUNDS - 1) / 2], unit: 'ms', most: 1.1, note }];
}
