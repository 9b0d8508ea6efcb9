import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { decodeBuffer } from 'encoding-sniffer';
import { z } from 'zod';
import type { Shards } from '../discord/client.ts';
import { codeOf, reasonOf, SetupError } from '../setup-error.ts';
import { secretsIn, sqlitePathOf, unmetRuleOf } from '../store/address.ts';

export type Environment = Record<string, string | undefined>;

const MOST_SHARDS = 10_000;
/** What an accented letter becomes when its file is in an older encoding. */
const UNREADABLE_CHARACTER = '\uFFFD';
const MEND = 'Mend it in .env or the environment, and start again. .env.example describes every setting.';

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const message = `a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d{1,9}$/, message)
    .transform(Number)
    .pipe(z.number().min(least, message).max(most, message));
}

/** `0, 2-4` is 0, 2, 3 and 4. A range that runs backwards is empty. */
function rangesIn(list: string): number[][] {
  return list.split(',').map((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
}

/** Discord takes no longer address in a link button. */
const LONGEST_LINK = 512;

const webAddress = z
  .url({ protocol: /^https?$/, error: 'an address that starts with https://' })
  .transform((url) => new URL(url).href)
  .refine((url) => url.length <= LONGEST_LINK, `at most ${LONGEST_LINK} characters long`);

/** Each message completes "NAME must be ...". None repeats the value, which may be a secret. */
const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(
      z.string().regex(/^[\w.-]+$/, 'the token from the Bot page of the Developer Portal, with no spaces or quotes'),
    )
    .optional(),
  DATABASE_URL: z
    .string()
    .refine((url) => !url.includes(UNREADABLE_CHARACTER), 'free of unreadable characters: save .env as UTF-8')
    .superRefine((url, context) => {
      const rule = unmetRuleOf(url);
      if (rule) context.addIssue(rule);
    })
    .default('sqlite://var/tallgrass.sqlite'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'an address such as https://discord.com/api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .refine((url) => !/\/v\d+$/.test(url), 'given without its version, such as https://discord.com/api')
    .optional(),
  SEARCH_COOLDOWN_SECONDS: z
    .string()
    .regex(/^\d{1,5}(\.\d+)?$/, 'a number of seconds, such as 2 or 0.5, or 0 for none')
    .transform(Number)
    .default(1),
  SEARCHES_PER_DAY: wholeNumber(0, 1_000_000).optional(),
  PRIVACY_URL: webAddress.optional(),
  SUPPORT_URL: webAddress.optional(),
  DOUBLE_TAP_MS: wholeNumber(0, 5000).default(600),
  HOST_IDS: z
    .string()
    .regex(/^\d{17,20}([ ,]+\d{17,20})*$/, 'Discord user ids of 17 to 20 digits, with commas between them')
    .transform((ids) => ids.split(/[ ,]+/))
    .optional(),
  CONFIRM_SPECIES_CHANGE: z.string().toLowerCase().optional(),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d{1,4}( ?- ?\d{1,4})?( *, *\d{1,4}( ?- ?\d{1,4})?)*$/, 'a list of shards, such as 0,1 or 0-3')
    .transform(rangesIn)
    .refine((ranges) => ranges.every((range) => range.length > 0), 'given with the lower end of each range first')
    .transform((ranges) => ranges.flat())
    .refine((ids) => new Set(ids).size === ids.length, 'a list that names no shard twice')
    .optional(),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  METRICS_HOST: z
    .union([z.ipv4(), z.ipv6(), z.literal('localhost')], 'an IP address, such as 127.0.0.1, or 0.0.0.0 for all')
    .default('127.0.0.1'),
  DAILY_BACKUPS: wholeNumber(0, 1000).default(7),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'debug, info, warn, error or silent'))
    .default('info'),
  NODE_ENV: z.string().optional(),
});

const onOrOff = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['on', 'off']))
  .default('on');

/** Each mode has a setting of its name. */
function isSwitchedOff(given: Environment, mode: string): boolean {
  const name = mode.toUpperCase().replaceAll('-', '_');
  const { data, error } = onOrOff.safeParse(given[name]);
  if (error) throw new SetupError(`${name} must be on or off.`, MEND);
  return data === 'off';
}

function shardsOf({ SHARD_COUNT: count, SHARD_IDS, DATABASE_URL }: z.infer<typeof schema>): Shards | undefined {
  if (!count && SHARD_IDS) throw new SetupError('SHARD_IDS needs SHARD_COUNT, the total over all processes.', MEND);
  if (!count) return undefined;
  const ids = SHARD_IDS ?? Array.from({ length: count }, (_, id) => id);
  if (ids.some((id) => id >= count))
    throw new SetupError(`SHARD_IDS must be from 0 to ${count - 1}, since SHARD_COUNT is ${count}.`, MEND);
  if (ids.length < count && sqlitePathOf(DATABASE_URL)) {
    throw new SetupError(
      'SHARD_IDS leaves shards to other processes, which cannot share a SQLite file.',
      'Set DATABASE_URL to a postgres:// address, or leave SHARD_IDS out to run every shard here.',
    );
  }
  return { count, ids };
}

const settingsSchema = schema.transform((data) => ({
  token: data.DISCORD_TOKEN,
  databaseUrl: data.DATABASE_URL,
  apiUrl: data.DISCORD_API_URL,
  searchCooldownSeconds: data.SEARCH_COOLDOWN_SECONDS,
  searchesPerDay: data.SEARCHES_PER_DAY,
  privacyUrl: data.PRIVACY_URL,
  supportUrl: data.SUPPORT_URL,
  doubleTapMs: data.DOUBLE_TAP_MS,
  /** Hosts besides the application's owner, admins and developers. */
  hostIds: data.HOST_IDS,
  logLevel: data.LOG_LEVEL,
  production: data.NODE_ENV === 'production',
  /** The code that a refused change of species gave. */
  confirmedSpeciesChange: data.CONFIRM_SPECIES_CHANGE,
  /** Left out, this process runs as many shards as Discord recommends. */
  shards: shardsOf(data),
  monitor: data.METRICS_PORT ? { host: data.METRICS_HOST, port: data.METRICS_PORT } : undefined,
  /** How many to keep. */
  dailyBackups: data.DAILY_BACKUPS,
}));

export interface Settings extends z.infer<typeof settingsSchema> {
  speciesFile: string | undefined;
  /** The folder whose folders are the packs. */
  packsFolder?: string;
  /** Asked by name, since loading the list of modes loads the whole game. It throws for a value that is not valid. */
  isSwitchedOff(mode: string): boolean;
}

/** Notepad and PowerShell save with a byte order mark, and often in UTF-16. */
export function readEnvText(path: string): string {
  return decodeBuffer(readFileSync(path), { defaultEncoding: 'utf-8' });
}

/** The variables in the working folder's .env, if there is one. */
export function readEnvFile(path = resolve('.env')): Environment {
  try {
    return parse(readEnvText(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return {};
    throw new SetupError(
      `${path} cannot be read (${reasonOf(error)}).`,
      'Make it a text file that this user may read.',
    );
  }
}

/** Later sources win. An empty value counts as not set. */
export function readSettings(sources: Environment[], speciesFile?: string): Settings {
  const filled = sources
    .flatMap((source) => Object.entries(source))
    .flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const given: Environment = Object.fromEntries(filled);
  const { data, error } = settingsSchema.safeParse(given);
  if (error) {
    const causes = error.issues.map(({ path, message }) => `${path.join()} must be ${message}.`);
    throw new SetupError(causes.join('\n'), MEND);
  }
  return { ...data, speciesFile, isSwitchedOff: (mode) => isSwitchedOff(given, mode) };
}

export const USUAL_PACKS_FOLDER = 'packs';

/** The folder that PACKS names, which must exist, or else `packs` if there is one. */
export function loadPacksFolder(): string | undefined {
  const named = process.env.PACKS?.trim() || readEnvFile().PACKS?.trim();
  return named || (existsSync(USUAL_PACKS_FOLDER) ? USUAL_PACKS_FOLDER : undefined);
}

/** From .env and the environment. */
export function loadSettings(speciesFile?: string): Settings {
  return { ...readSettings([readEnvFile(), process.env], speciesFile), packsFolder: loadPacksFolder() };
}

/** What must never be printed or logged. */
export function secretsOf({ token, databaseUrl }: Settings): string[] {
  return [...(token ? [token] : []), ...secretsIn(databaseUrl)];
}
