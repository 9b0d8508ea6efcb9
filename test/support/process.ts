// The built bot in a process of its own. It needs `npm run build`, and no test runner, so benchmarks can use it too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));
/** The flags that `npm start` gives Node. */
export const START_FLAGS = manifest.scripts.start.match(/--\S+/g);
export const READY = /Invite the bot/;

/**
 * Runs `tallgrass ...args` in `folder`, with only the settings in `env`. `script` runs another program instead,
 * `nodeArgs` go to Node, `prefix` is a command that runs Node, `ipc` opens a channel for `child.send`,
 * and `input` is typed into it.
 */
export function spawnTallgrass(
  args,
  { folder, env = {}, script = MAIN, nodeArgs = [], prefix = [], ipc = false, input },
) {
  const [command, ...rest] = [...prefix, process.execPath, ...nodeArgs, script, ...args];
  const child = spawn(command, rest, {
    cwd: folder,
    env: { PATH: process.env.PATH, ...env },
    stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe', ...(ipc ? ['ipc'] : [])],
  });
  child.stdin?.end(input);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      child.emit('output');
    });
  }
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal, output }));

  return {
    child,
    pid: child.pid,
    /** Resolves to `{ code, signal, output }`. */
    exited,
    /** Standard output and standard error so far. */
    output: () => output,
    /** The JSON lines among them. */
    logs: () => (output.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line)),
    /** Resolves to the match once the output has one, and rejects if the process ends without. */
    async until(pattern) {
      for (let ended = false; !pattern.test(output); ) {
        if (ended) throw new Error(`It ended without printing ${pattern}:\n${output}`);
        ended = await Promise.race([once(child, 'output').then(() => false), exited.then(() => true)]);
      }
      return pattern.exec(output);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** The settings of a bot on a stand-in. */
export const settingsFor = (discord) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  SEARCH_COOLDOWN_SECONDS: '0',
  DOUBLE_TAP_MS: '0',
});

/** `tallgrass start` on a stand-in. Its database is var/tallgrass.sqlite in `folder`, unless `env` names another. */
export function spawnBot(discord, { command = ['start'], args = [], env, ...options }) {
  return spawnTallgrass([...command, ...args], { ...options, env: { ...settingsFor(discord), ...env } });
}

/** As `spawnBot`, but resolves once it is ready to play. It must log at `info` for that to be seen. */
export async function startBotProcess(discord, options) {
  const bot = spawnBot(discord, options);
  await bot.until(READY);
  return bot;
}
