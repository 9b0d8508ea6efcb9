// What big servers, many servers and many partners cost. Each measure takes the URL of an empty database.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../../src/cli/bot.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { PATIENCE } from '../../src/discord/reply.ts';
import { DAY } from '../../src/engine/calendar.ts';
import { play } from '../../src/game/play.ts';
import { createLog } from '../../src/log.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { openDatabase } from '../../src/store/open.ts';
import { addPartners, bytesIn, crowdId, enterOnBoards, rivals, watched, writeBoard } from '../support/crowds.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { catchOne, guesses } from '../support/moves.ts';
import { createPlayer, text } from '../support/player.ts';
import { startBotProcess } from '../support/process.ts';
import { seededWorld, visitBy } from '../support/world.ts';
import { trainerId } from './rig.ts';

const ROWS_PER_COMMIT = 500;
const LONGEST_WAIT_MS = 60_000;

const personOf = (index) => ({ id: trainerId(index), name: `Trainer ${index}` });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Rows in which each of these people has one Pokémon. */
async function rowsWith(...people) {
  const rows = new Map();
  const game = { ...memoryGame(1, rows), now: Date.now };
  for (const person of people) await play(visitBy(game, person), (turn) => givePokemon(turn, [{ number: 1 }]));
  return rows;
}

async function fill(databaseUrl, rows) {
  const database = await openDatabase(databaseUrl);
  const entries = [...rows];
  for (let at = 0; at < entries.length; at += ROWS_PER_COMMIT) {
    await database.commit({ writes: new Map(entries.slice(at, at + ROWS_PER_COMMIT)), reads: new Map(), locks: [] });
  }
  await database.close();
}

/** Starts the bot in this process, so that `seen` can list its reads and commits. */
async function startWatchedBot(discord, databaseUrl) {
  const env = {
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: databaseUrl,
    SEARCH_COOLDOWN_SECONDS: '0',
    DOUBLE_TAP_MS: '0',
  };
  let seen;
  function wrapDatabase(real) {
    const watching = watched(real);
    seen = watching.seen;
    return watching.database;
  }
  // With no notice that the bot is slow, a long deletion's first reply is its result.
  const patience = { ...PATIENCE, explainAfterMs: LONGEST_WAIT_MS };
  const parts = { patience, world: { ...seededWorld(2), now: Date.now }, log: createLog('error', []), wrapDatabase };
  const bot = await startBot({ ...readSettings([env]), token: discord.token }, parts);
  return { seen, stop: bot.stop };
}

async function bigBoard(discord, databaseUrl, folder) {
  const rows = new Map();
  writeBoard(rows, discord.guildId, rivals(100_000));
  await fill(databaseUrl, rows);
  const env = { DAILY_BACKUPS: '0', DATABASE_URL: databaseUrl };
  const bot = await startBotProcess(discord, { folder, env, nodeArgs: ['--max-old-space-size=192'] });
  try {
    const startedAt = performance.now();
    const asking = Promise.all(Array.from({ length: 64 }, () => createPlayer(discord).command('leaderboard')));
    const timing = asking.then(() => performance.now() - startedAt);
    const searching = [];
    while (searching.length < 40) {
      searching.push(createPlayer(discord).command('search'));
      await sleep(100);
    }
    const served = (await asking).filter(({ message }) => message && text(message).includes('151 species')).length;
    const played = (await Promise.all(searching)).filter(({ message }) => message && guesses(message).length > 0);
    return {
      measure: '64 ask at once for a board of 100,000 in a 192 MB heap: those who asked, against those who got it',
      measured: 64,
      base: served,
      unit: 'trainers',
      most: 1,
      ok: played.length === searching.length,
      note: `in ${Math.round(await timing)} ms; ${searching.length - played.length} of ${searching.length} other players refused`,
    };
  } finally {
    await bot.stop();
  }
}

async function manyServers(discord, databaseUrl) {
  const [everywhere, ordinary] = [personOf(0), personOf(1)];
  const rows = await rowsWith(everywhere, ordinary);
  const otherServers = Array.from({ length: 199 }, (_, at) => crowdId(at));
  enterOnBoards(rows, everywhere.id, otherServers, rivals(400));
  writeBoard(rows, discord.guildId, rivals(200));
  await fill(databaseUrl, rows);
  const { seen, stop } = await startWatchedBot(discord, databaseUrl);

  /** The first catch, which joins the stand-in's server, is not counted. */
  async function bytesPerCatch(person, catches = 30) {
    const player = createPlayer(discord, person);
    await catchOne(player);
    seen.commits.length = 0;
    for (let done = 0; done < catches; done++) await catchOne(player);
    return sum(seen.commits.map(bytesIn)) / catches;
  }

  try {
    return {
      measure: "Written per search and catch on 200 servers' boards, against one",
      measured: (await bytesPerCatch(everywhere)) / 1000,
      base: (await bytesPerCatch(ordinary)) / 1000,
      unit: 'kB',
      most: 2,
    };
  } finally {
    await stop();
  }
}

async function idleChat(discord, databaseUrl) {
  const messages = 1000;
  const { seen, stop } = await startWatchedBot(discord, databaseUrl);
  const speakers = [createPlayer(discord), createPlayer(discord)];
  try {
    seen.reads.length = 0;
    for (let said = 0; said < messages; said++) {
      speakers[said % 2].say();
      await sleep(1);
    }
    // Events arrive in order, so the chat has been heard once a later command is answered.
    await speakers[0].command('help');
  } finally {
    await stop();
  }
  return {
    measure: "Database calls for chat in a server with no spawns and one `/help`, against the chat's messages",
    measured: seen.reads.length + seen.commits.length,
    base: messages,
    unit: 'in all',
    most: 0.01,
  };
}

async function manyPartners(discord, databaseUrl) {
  const people = [personOf(0), personOf(1)];
  const rows = await rowsWith(...people);
  addPartners(rows, people[0].id, 5500, Date.now() - 30 * DAY);
  await fill(databaseUrl, rows);
  const { seen, stop } = await startWatchedBot(discord, databaseUrl);
  const [trader, guest] = people.map((person) => createPlayer(discord, person));
  try {
    const trade = await trader.command('trade', { trainer: guest });
    const question = await trader.command('account delete');
    const startedAt = performance.now();
    const deletion = await trader.press(question.message, /Delete/);
    return {
      measure: 'The largest commit of `/trade` and `/account delete` with 5,500 old partners, against their number',
      measured: Math.max(...seen.commits.map(({ size }) => size)),
      base: 5500,
      unit: 'records',
      most: 0.05,
      ok: text(trade.message).includes('would like to trade') && text(deletion.message).includes('is deleted'),
      note: `deleted in ${Math.round(performance.now() - startedAt)} ms`,
    };
  } finally {
    await stop();
  }
}

export async function boardCosts(newDatabase) {
  const rows = [];
  for (const measure of [bigBoard, manyServers, idleChat, manyPartners]) {
    const folder = mkdtempSync(join(tmpdir(), 'tallgrass-bench-'));
    const discord = await startStandIn({ light: true, patienceMs: LONGEST_WAIT_MS });
    try {
      const databaseUrl = (await newDatabase()) ?? `sqlite://${join(folder, 'boards.sqlite')}`;
      rows.push(await measure(discord, databaseUrl, folder));
    } finally {
      await discord.stop();
      rmSync(folder, { recursive: true });
    }
  }
  return rows;
}
