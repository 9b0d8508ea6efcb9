// Four processes of the built bot on one PostgreSQL, with steady play. One is killed midway, and started again.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { openDatabase } from '../../src/store/open.ts';
import { boxPages } from '../../src/store/records/collection.ts';
import { trainers } from '../../src/store/records/trainer.ts';
import { createStore } from '../../src/store/store.ts';
import { numberOn, rightGuess } from '../support/moves.ts';
import { createPlayer, text } from '../support/player.ts';
import { READY, START_FLAGS, spawnBot } from '../support/process.ts';
import { middlingServer } from './middling-server.ts';
import { answeredWithin, PROBE, percentile, trainerId } from './rig.ts';

const SERVERS = Number(process.env.BENCH_SERVERS ?? 100_000);
const PROCESSES = 4;
const SHARDS_EACH = Math.ceil(SERVERS / 2500 / PROCESSES);
const SHARDS = PROCESSES * SHARDS_EACH;
const VICTIM = 1;

const CATCHES_A_SECOND = Math.max(5, SERVERS / 4000);
const CATCHES_AT_THE_KILL = 20;
/** A prime, so that each trainer moves from process to process. */
const TRAINERS = 997;
/** The stand-in searches its servers in order, so steady play keeps to the first of them. */
const SERVERS_IN_PLAY = Math.min(SERVERS, 4000);
/** Long enough for each process to do its first upkeep, a minute after its first shard connects. */
const STEADY_MS = 2000 * SHARDS_EACH;

/** The stand-in's servers take the shards in turn, beginning with shard 1. */
const shardOfServer = (index) => (index + 1) % SHARDS;
const processOf = (shard) => Math.floor(shard / SHARDS_EACH);

function spawnProcess({ discord, folder, databaseUrl }, index) {
  const SHARD_IDS = `${index * SHARDS_EACH}-${(index + 1) * SHARDS_EACH - 1}`;
  const env = { DATABASE_URL: databaseUrl, SHARD_COUNT: `${SHARDS}`, SHARD_IDS };
  return spawnBot(discord, { folder, env, nodeArgs: [...START_FLAGS, '--import', PROBE], ipc: true });
}

async function peakOf({ child }) {
  child.send('usage');
  return (await once(child, 'message'))[0].peakMb;
}

/** Searches and catches, and keeps every outcome, and every catch that was shown. */
function createPlay(discord) {
  const outcomes = [];
  const shown = [];
  const underWay = [];

  async function searchAndCatch(trainer, server, phase) {
    const player = createPlayer(discord, { id: trainerId(trainer), place: discord.guilds[server].channels[0].id });
    function note({ ackMs, deferred }, isRight) {
      outcomes.push({ phase, process: processOf(shardOfServer(server)), ackMs, deferred, isRight });
    }
    const search = await player.command('search');
    const guess = search.message && rightGuess(search.message);
    note(search, Boolean(guess));
    if (!guess) return;
    const answer = await player.press(search.message, guess);
    const isCatch = Boolean(answer.message && text(answer.message).includes('You caught'));
    note(answer, isCatch);
    if (isCatch) shown.push({ id: player.id, number: numberOn(guess) });
  }

  function begin(trainer, server, phase) {
    underWay.push(searchAndCatch(trainer, server, phase));
    return underWay.at(-1);
  }
  return { outcomes, shown, begin, ended: () => Promise.all(underWay) };
}

/** Plays on schedule on every shard that is connected. A shard that has just connected is tried at once. */
async function keepPlaying(discord, play, run) {
  const began = performance.now();
  let connected = [];
  for (let turn = 0; run.phase !== 'over'; turn++) {
    const before = connected;
    connected = discord.connectedShards();
    for (const shard of connected.filter((one) => !before.includes(one))) {
      // Its last server is the last to arrive.
      const server = discord.guilds.findLastIndex((_, index) => shardOfServer(index) === shard);
      play.begin(TRAINERS + shard, server, 'connected');
    }
    const server = turn % SERVERS_IN_PLAY;
    if (connected.includes(shardOfServer(server))) play.begin(turn % TRAINERS, server, run.phase);
    await sleep(Math.max(0, began + ((turn + 1) * 1000) / CATCHES_A_SECOND - performance.now()));
  }
  await play.ended();
}

/** Kills the process as it shows one catch of many, so that it dies with moves under way. */
async function killInPlay(bot, play) {
  const server = VICTIM * SHARDS_EACH - 1;
  const catches = Array.from({ length: CATCHES_AT_THE_KILL }, (_, at) =>
    play.begin(TRAINERS + SHARDS + at, server, 'during'),
  );
  await Promise.race(catches);
  await bot.stop('SIGKILL');
}

/** How many of the catches that were shown are in no box. */
async function countLost(databaseUrl, shown) {
  const database = await openDatabase(databaseUrl);
  const store = createStore(database);
  const boxes = new Map();
  let lost = 0;
  for (const { id, number } of shown) {
    if (!boxes.has(id)) {
      const pageIds = (await store.peek(trainers, id))?.box.map((_, page) => `${id}:${page}`) ?? [];
      boxes.set(id, (await store.peekReadable(boxPages, pageIds)).flat());
    }
    const at = boxes.get(id).findIndex((pokemon) => pokemon.number === number);
    if (at < 0) lost++;
    else boxes.get(id).splice(at, 1);
  }
  await database.close();
  return lost;
}

function noticedRows(outcomes) {
  return ['before', 'during'].flatMap((phase) => {
    const others = outcomes.filter((outcome) => outcome.phase === phase && outcome.process !== VICTIM);
    const refused = others.filter(({ isRight }) => !isRight).length;
    const deferred = others.filter((outcome) => outcome.deferred).length;
    return [
      {
        measure: `The other processes' answers that were refused, missing or deferred ${phase} the restart`,
        measured: refused + deferred,
        unit: '',
        most: 0,
        note: `${refused} refused or missing and ${deferred} deferred, of ${others.length}`,
      },
      {
        measure: `Their 99th percentile ${phase} it`,
        measured: answeredWithin(others, 0.99),
        unit: 'ms',
        most: 1500,
        note: `median ${answeredWithin(others, 0.5).toFixed(1)} ms`,
      },
    ];
  });
}

function firstAnswersRow(outcomes, restartMs) {
  const first = outcomes.filter(({ phase }) => phase === 'connected');
  const times = first.map(({ ackMs, isRight }) => (isRight ? ackMs : Number.POSITIVE_INFINITY));
  const median = percentile(times, 0.5).toFixed(0);
  return {
    measure: 'Slowest answer to a search and catch begun as a shard connects',
    measured: Math.max(...times),
    unit: 'ms',
    most: 3000,
    note: `median ${median} ms of ${times.length}; the restart's first shard was back in ${restartMs.first} ms, and its last in ${restartMs.last}`,
  };
}

/** `BENCH_SERVERS` sets the size. There is a shard for every 2,500 servers. */
export async function fleet(newDatabase) {
  let serversSent = 0;
  const discord = await startStandIn({
    light: true,
    guilds: Array(SERVERS).fill({ name: 'A server', channels: ['general'] }),
    describeGuild({ id, channels }) {
      serversSent++;
      return middlingServer(id, channels[0].id);
    },
    maxConcurrency: 1,
  });
  const site = { discord, folder: mkdtempSync(join(tmpdir(), 'tallgrass-bench-')), databaseUrl: await newDatabase() };
  const play = createPlay(discord);
  const run = { phase: 'start' };
  const bots = [spawnProcess(site, 0)];
  try {
    // Nobody can play until the first process has registered the commands.
    await bots[0].until(/Playing as/);
    const playing = keepPlaying(discord, play, run);
    while (bots.length < PROCESSES) bots.push(spawnProcess(site, bots.length));
    await Promise.all(bots.map((bot) => bot.until(READY)));
    while (serversSent < SERVERS) await sleep(100);

    run.phase = 'before';
    await sleep(STEADY_MS);
    const killedPeak = await peakOf(bots[VICTIM]);

    run.phase = 'during';
    await killInPlay(bots[VICTIM], play);
    const killedAt = performance.now();
    const restarted = spawnProcess(site, VICTIM);
    bots.push(restarted);
    const msUntil = (pattern) => restarted.until(pattern).then(() => Math.round(performance.now() - killedAt));
    const restartMs = { first: await msUntil(/Playing as/), last: await msUntil(READY) };
    await sleep(STEADY_MS);
    run.phase = 'over';
    await playing;

    const peaks = await Promise.all(bots.map((bot, index) => (index === VICTIM ? killedPeak : peakOf(bot))));
    const troubles = bots.flatMap((bot) => bot.logs()).filter(({ level }) => level !== 'info');
    const cutOff = play.outcomes.filter(({ process, isRight }) => process === VICTIM && !isRight).length;
    return [
      {
        measure: `Peak memory of a process with ${SERVERS / PROCESSES} servers on ${SHARDS_EACH} shards`,
        measured: Math.max(...peaks),
        unit: 'MB',
        most: 300,
        note: `each: ${peaks.map(Math.round).join(', ')}`,
      },
      firstAnswersRow(play.outcomes, restartMs),
      {
        measure: 'Catches that were shown and are not in the store',
        measured: await countLost(site.databaseUrl, play.shown),
        unit: '',
        most: 0,
        ok: play.shown.length > 0,
        note: `of ${play.shown.length}; the kill cut off ${cutOff} answers`,
      },
      ...noticedRows(play.outcomes),
      {
        measure: 'Warnings and errors in the logs',
        measured: troubles.length,
        unit: '',
        most: 0,
        note: troubles[0]?.msg,
      },
    ];
  } finally {
    run.phase = 'over';
    await Promise.all(bots.map((bot) => bot.stop()));
    await discord.stop();
    rmSync(site.folder, { recursive: true });
  }
}
