// Starts the built bot or the floor in a process of its own, on a stand-in, and measures it from outside.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { createPlayer } from '../support/player.ts';
import { START_FLAGS, startBotProcess } from '../support/process.ts';

const here = (name) => new URL(name, import.meta.url);

export const PROBE = here('probe.mjs').href;

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
/** The time within which this share of the outcomes was acknowledged. One that never was counts as endless. */
export const answeredWithin = (outcomes, share) =>
  percentile(
    outcomes.map(({ ackMs }) => (Number.isNaN(ackMs) ? Number.POSITIVE_INFINITY : ackMs)),
    share,
  );
export const trainerId = (index) => String(10n ** 18n + BigInt(index));

/**
 * `prepare({ folder, discord, databaseUrl })` runs before the start. Without a `databaseUrl`, the bot has a new SQLite
 * file. Set BENCH_PROFILE to a folder to have the bot's profile written there.
 */
export async function startRig({ prepare, script, databaseUrl } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-bench-'));
  const discord = await startStandIn({ light: true });
  const env = { DAILY_BACKUPS: '0', DATABASE_URL: databaseUrl ?? `sqlite://${join(folder, 'bench.sqlite')}` };
  await prepare?.({ folder, discord, databaseUrl: env.DATABASE_URL });
  const profiling =
    process.env.BENCH_PROFILE && !script ? ['--cpu-prof', '--cpu-prof-dir', process.env.BENCH_PROFILE] : [];
  const nodeArgs = [...(script ? [] : START_FLAGS), '--import', PROBE, ...profiling];
  const began = performance.now();
  const bot = await startBotProcess(discord, { folder, script, nodeArgs, ipc: true, env });
  return {
    startMs: performance.now() - began,
    pid: bot.child.pid,
    discord,
    player: (index) => createPlayer(discord, { id: trainerId(index), name: `Trainer ${index}` }),
    async usage() {
      bot.child.send('usage');
      return (await once(bot.child, 'message'))[0];
    },
    async stop() {
      await bot.stop();
      await discord.stop();
      rmSync(folder, { recursive: true });
      const errors = bot.logs().filter(({ level }) => level === 'error');
      if (errors.length > 0) throw new Error(`The bot logged errors: ${JSON.stringify(errors[0])}`);
    },
  };
}

/** The floor, loaded with these outcomes of the real bot. `replay(player, n)` has it answer as the bot did in the nth. */
export async function startFloor(outcomes) {
  const screens = outcomes.map(({ message }) => ({
    ...message,
    files: message.files.map((file) => ({ ...file, data: file.data.toString('base64') })),
  }));
  const rig = await startRig({
    prepare: ({ folder }) => writeFileSync(join(folder, 'screens.json'), JSON.stringify(screens)),
    script: fileURLToPath(here('floor.mjs')),
  });
  function replay(player, turn) {
    const at = turn % outcomes.length;
    // A press carries its message with it, so the floor is sent one of the same size.
    const clicked = { ...outcomes.at(at - 1).message, channelId: player.channelId, flags: 0 };
    return outcomes[at].updated
      ? player.press(clicked, { type: 2, custom_id: String(at) })
      : player.command('show', { screen: at });
  }
  return { ...rig, replay };
}

/** Runs `turn(worker)` `total` times in all, `workers` at a time. */
export function inParallel(workers, total, turn) {
  let started = 0;
  return Promise.all(
    Array.from({ length: workers }, async (_, worker) => {
      while (started < total) await turn(worker, started++);
    }),
  );
}

/** Sends on schedule whether or not earlier ones have been answered, as Discord does. */
export async function atRate(rate, seconds, send) {
  const start = performance.now();
  const outcomes = [];
  for (let turn = 0; turn < rate * seconds; turn++) {
    const wait = start + (turn * 1000) / rate - performance.now();
    if (wait > 0 || turn % 20 === 0) await sleep(Math.max(0, wait));
    outcomes.push(send(turn));
  }
  return Promise.all(outcomes);
}
