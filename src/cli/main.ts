#!/usr/bin/env node
import { createRequire } from 'node:module';
import { tuneMemory } from '../discord/memory.ts';
import { withoutSecrets } from '../log.ts';
import { SetupError } from '../setup-error.ts';
import { serve } from './serve.ts';
import { readEnvFile, readSettings, type Settings, secretsOf } from './settings.ts';

const USAGE = `Usage: tallgrass <command>

  start [species-file]        Run the bot; with no DISCORD_TOKEN, the playground
  playground [species-file]   Play in a local page, with no Discord
  backup [file]               Copy the database, while the bot runs or not
  export [file]               Write every record to a file that either database can import
  import <file>               Fill an empty database from an export or a backup

Settings come from the environment or .env; .env.example describes them.`;

const HOW_TO_CONNECT =
  'To connect to Discord, make an application at https://discord.com/developers/applications, copy the token from\n' +
  'its Bot page, and put DISCORD_TOKEN=... in a file named .env. docs/self-hosting.md has every step.';

async function playground(settings: Settings): Promise<void> {
  const { runPlayground } = await import('./playground.ts');
  await serve(() => runPlayground(settings));
}

async function start(settings: Settings): Promise<void> {
  const { token } = settings;
  if (!token && settings.production)
    throw new SetupError('DISCORD_TOKEN is not set, and NODE_ENV is production.', HOW_TO_CONNECT);
  if (!token) {
    console.log(
      `DISCORD_TOKEN is not set, so this is the playground: the real bot, in a local page.\n${HOW_TO_CONNECT}\n`,
    );
    return playground(settings);
  }
  tuneMemory();
  const { runBot } = await import('./start.ts');
  await serve(() => runBot({ ...settings, token }));
}

/** Each loads only what it needs: a backup has no use for discord.js. */
const COMMANDS: Record<string, (settings: Settings, file?: string) => Promise<void>> = {
  start,
  playground,
  backup: async ({ databaseUrl }, file) => (await import('./saves.ts')).backUp(databaseUrl, file),
  export: async ({ databaseUrl }, file) => (await import('./saves.ts')).exportStore(databaseUrl, file),
  import: async ({ databaseUrl }, file) => (await import('./saves.ts')).importStore(databaseUrl, file),
};

const [name = '', argument, ...surplus] = process.argv.slice(2);
let secrets: string[] = [];

function fail(error: unknown): void {
  const text = error instanceof SetupError ? error.message : error instanceof Error ? error.stack : error;
  console.error(withoutSecrets(String(text), secrets));
  process.exitCode = 1;
}

// Node's own report would print an error's every field, and some hold tokens.
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
// A log on a full disk, or a closed pipe, must not stop the game.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  if (process.argv.some((word) => ['--help', '-h'].includes(word)) || name === 'help') console.log(USAGE);
  else if (name === '--version') console.log(createRequire(import.meta.url)('#package').version);
  else {
    const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
    if (!command || surplus.length > 0 || argument?.startsWith('-'))
      throw new SetupError('That is not a Tallgrass command.\n', USAGE);
    const settings = readSettings([readEnvFile(), process.env], argument);
    secrets = secretsOf(settings);
    await command(settings, argument);
  }
} catch (error) {
  fail(error);
}
// discord.js leaves timers behind it, which would keep a stopped bot alive.
process.stdout.write('', () => process.exit());
