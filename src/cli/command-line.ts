import { parseArgs } from 'node:util';
import { tuneMemory } from '../discord/memory.ts';
import { withoutSecrets } from '../log.ts';
import { SetupError } from '../setup-error.ts';
import { HOW_TO_CONNECT, misplacedTokens } from './missing-token.ts';
import { TALLGRASS_VERSION } from './node-version.ts';
import { serve } from './serve.ts';
import { loadSettings, type Settings, secretsOf } from './settings.ts';

const USAGE = `Usage: tallgrass [command]

  start [species-file]        Run the bot; with no DISCORD_TOKEN, the playground. This is the default
  playground [species-file]   Play in a local page, with no Discord
  doctor [species-file]       Check the setup, and change nothing
  pack new <name>             Write a small working pack into packs/, to make the game your own
  pack get paldea             Add Paldea to packs/. It downloads the pictures, or copies them with --from <folder>
  backup [file]               Copy the database, while the bot runs or not
  export [file]               Write every record to a file that either database can import
  import <file>               Fill an empty database from an export or a backup
  restore-player <id> <file>  Bring one trainer back from a backup, after showing what would change

Settings come from the environment or .env; .env.example describes them.`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
  from: { type: 'string' },
} as const;

let secrets: string[] = [];

/** From here on, no failure prints the token or the password. */
function settingsFor(speciesFile?: string): Settings {
  const settings = loadSettings(speciesFile);
  secrets = secretsOf(settings);
  return settings;
}

async function playground(settings: Settings): Promise<void> {
  const { runPlayground } = await import('./playground.ts');
  await serve(() => runPlayground(settings));
}

async function startWithoutToken(settings: Settings): Promise<void> {
  const advice = [...misplacedTokens(), HOW_TO_CONNECT];
  if (settings.production) throw new SetupError('DISCORD_TOKEN is not set, and NODE_ENV is production.', ...advice);
  console.log('DISCORD_TOKEN is not set, so this is the playground: the real bot, in a local page.');
  console.log(`${advice.join('\n')}\n`);
  await playground(settings);
}

async function start(settings: Settings): Promise<void> {
  const { token } = settings;
  if (!token) return startWithoutToken(settings);
  tuneMemory();
  const { runBot } = await import('./start.ts');
  await serve(() => runBot({ ...settings, token }));
}

/** Each loads only what it needs: a backup has no use for discord.js. */
const commandsWith = (from?: string): Record<string, (...given: (string | undefined)[]) => Promise<void>> => ({
  start: (file) => start(settingsFor(file)),
  playground: (file) => playground(settingsFor(file)),
  doctor: async (file) => (await import('./doctor.ts')).runDoctor(file),
  pack: async (verb, subject) => (await import('./pack.ts')).runPackCommand(verb, subject, from),
  backup: async (file) => (await import('./saves.ts')).backUp(settingsFor().databaseUrl, file),
  export: async (file) => (await import('./saves.ts')).exportStore(settingsFor().databaseUrl, file),
  import: async (file) => (await import('./saves.ts')).importStore(settingsFor().databaseUrl, file),
  'restore-player': async (id, file) => (await import('./restore-player.ts')).restorePlayer(settingsFor(), id, file),
});

async function runNamed(args: string[]): Promise<void> {
  // Strict parsing would refuse an unknown option even beside --help.
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true, strict: false });
  const [name = 'start', ...given] = positionals;
  if (values.help || name === 'help') return console.log(USAGE);
  if (values.version) return console.log(TALLGRASS_VERSION);

  const from = name === 'pack' && typeof values.from === 'string' ? values.from : undefined;
  const commands = commandsWith(from);
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  const hasUnknownOption = Object.keys(values).some((option) => option !== 'from' || from === undefined);
  if (!command || hasUnknownOption || given.length > command.length)
    throw new SetupError('That is not a Tallgrass command.\n', USAGE);
  await command(...given);
}

function describe(error: unknown): string {
  if (error instanceof SetupError) return error.message;
  return String(error instanceof Error ? error.stack : error);
}

function fail(error: unknown): void {
  console.error(withoutSecrets(describe(error), secrets));
  process.exitCode = 1;
}

/** A failure is printed, and sets the exit code. */
export const runCommand = (args: string[]): Promise<void> => runNamed(args).catch(fail);

/** Runs the command that the process's arguments name, and ends the process. */
export async function runCommandLine(): Promise<void> {
  // Node's own report would print an error's every field, and some hold tokens.
  process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
  });
  // A log on a full disk, or a closed pipe, must not stop the game.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  await runCommand(process.argv.slice(2));
  // discord.js leaves timers behind it, which would keep a stopped bot alive.
  process.stdout.write('', () => process.exit());
}
