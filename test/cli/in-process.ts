// Commands that run in the test's own process, which spares them the second that a new one takes to load the game.
import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { runCommand } from '../../src/cli/command-line.ts';
import { loadSettings, secretsOf } from '../../src/cli/settings.ts';
import { runBot } from '../../src/cli/start.ts';
import { createLog } from '../../src/log.ts';
import { SetupError } from '../../src/setup-error.ts';

/** Runs `work` in a folder, with only these settings. Only one may run at a time. */
async function within({ folder, env }, work) {
  const before = { folder: process.cwd(), env: process.env };
  process.chdir(folder);
  process.env = { PATH: before.env.PATH, ...env };
  try {
    return await work();
  } finally {
    process.env = before.env;
    process.chdir(before.folder);
  }
}

/** For a command that ends by itself. It takes what `spawnTallgrass` does, and gives what its `exited` does. */
export async function runInProcess(args, { input = '', ...place }) {
  let output = '';
  function print(line) {
    output += `${line}\n`;
  }
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(print),
    vi.spyOn(console, 'error').mockImplementation(print),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
  ];
  try {
    await within(place, () => runCommand(args));
    return { code: process.exitCode ?? 0, signal: null, output };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/**
 * Resolves once the bot has started or refused to. It gives the part of `spawnBot`'s result that needs no signal, and
 * its `exited` is there only after a refusal.
 */
export async function startInProcess({ args: [speciesFile] = [], ...place }) {
  let output = '';
  function write(line) {
    output += line;
  }
  const bot = { output: () => output, logs: () => output.match(/^\{.*\}$/gm).map((line) => JSON.parse(line)) };
  try {
    const service = await within(place, () => {
      const settings = loadSettings(speciesFile);
      return runBot(settings, createLog(settings.logLevel, secretsOf(settings), { write }));
    });
    let stopped;
    function stop() {
      stopped ??= service.stop().then(() => ({ output }));
      return stopped;
    }
    return { ...bot, stop };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { ...bot, stop() {}, exited: { code: 1, output: output + error.message } };
  }
}
