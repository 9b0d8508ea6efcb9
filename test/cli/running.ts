// Stand-ins and processes that end with the test.

import { createServer } from 'node:http';
import { expect, onTestFinished, vi } from 'vitest';
import { close, listen } from '../../src/playground/listen.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { createPlayer } from '../support/player.ts';
import { READY, settingsFor, spawnBot, spawnTallgrass } from '../support/process.ts';
import { isRelease } from '../support/release.ts';
import { scratchFolder } from '../support/table.ts';
import { runInProcess, startInProcess } from './in-process.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 });

export async function freePort() {
  const server = createServer();
  const port = await listen(server, 0);
  await close(server);
  return port;
}

function endedWithTest(running) {
  onTestFinished(() => running.stop('SIGKILL'));
  return running;
}

/** These processes end before optimising their code, or collecting its garbage, could pay. */
const SHORT_LIVED = [
  '--no-opt',
  '--liftoff-only',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=256',
];
const shortLived = (options) => ({ ...options, nodeArgs: [...SHORT_LIVED, ...(options.nodeArgs ?? [])] });

const SERVING = [undefined, 'start', 'playground'];

/**
 * Runs a command that needs no token, to its end. It gets a process of its own if it serves, if the options are about
 * that process, and always for a release.
 */
export function tallgrass(args, options) {
  const needsProcess = isRelease || SERVING.includes(args[0]) || options.nodeArgs || options.prefix;
  return needsProcess ? endedWithTest(spawnTallgrass(args, shortLived(options))).exited : runInProcess(args, options);
}

/** An owner's machine: a folder to start the bot from, and a stand-in for it to reach. */
export async function openMachine(standIn) {
  const folder = scratchFolder();
  const discord = await startStandIn(standIn);
  onTestFinished(() => discord.stop());
  const spawn = (env, options) => endedWithTest(spawnBot(discord, shortLived({ folder, env, ...options })));
  async function start(env, options) {
    const bot = spawn(env, options);
    await bot.until(READY);
    return bot;
  }
  async function inProcess(env, options) {
    return endedWithTest(await startInProcess({ folder, env: { ...settingsFor(discord), ...env }, ...options }));
  }
  return {
    folder,
    discord,
    databaseUrl: `sqlite://${folder}/var/tallgrass.sqlite`,
    player: (options) => createPlayer(discord, options),
    run: (args, env) => tallgrass(args, { folder, env }),
    spawn,
    start,
    /** For a bot that is sent no signal. Only a release gives it a process of its own. */
    startQuickly: isRelease ? start : inProcess,
    /** Likewise for a start that should be refused. It gives how that ended. */
    refusalOf: async (env, options) => (await (isRelease ? spawn : inProcess)(env, options)).exited,
  };
}

/** It must stop with a non-zero exit, the cause and the remedy, and no stack trace. */
export function expectRefusal({ code, output }, cause, remedy) {
  expect(output).toMatch(cause);
  expect(output).toMatch(remedy);
  expect(output).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
}
