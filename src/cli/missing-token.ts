// When DISCORD_TOKEN is not set, finds what the owner probably meant for it. No value is ever repeated.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { type Environment, readEnvText } from './settings.ts';

export const HOW_TO_CONNECT: string =
  'To connect to Discord, make an application at https://discord.com/developers/applications, copy the token from\n' +
  'its Bot page, and put DISCORD_TOKEN=... in a file named .env. docs/self-hosting.md has every step.';

const TOKEN_SHAPE = /(?<![\w-])[MNO][\w-]{22,}\.[\w-]{6,7}\.[\w-]{27,}/;
const OTHER_NAMES = ['TOKEN', 'BOTTOKEN', 'CLIENTTOKEN', 'DISCORDBOTTOKEN', 'DISCORDKEY', 'TALLGRASSTOKEN'];
/** Such as .env.txt, env, bot.env, ".env (1)" and ".env - Copy.example". */
const ENV_FILE_NAME = /(^|[._])env($|[. ])/i;

function resemblesTokenName(name: string): boolean {
  const letters = name.toUpperCase().replace(/[^A-Z]/g, '');
  return OTHER_NAMES.includes(letters) || distance(letters, 'DISCORDTOKEN') <= 2;
}

function tokenNamesIn(variables: Environment): string[] {
  return Object.entries(variables)
    .filter(([name, value = '']) => value.trim() && (resemblesTokenName(name) || TOKEN_SHAPE.test(value)))
    .map(([name]) => name)
    .filter((name) => !TOKEN_SHAPE.test(name));
}

function renamings(variables: Environment, place: string): string[] {
  return tokenNamesIn(variables).map(
    (name) => `Found ${name} in ${place}. If it is the bot's token, rename it to DISCORD_TOKEN.`,
  );
}

function findingsInEnvFile(text: string): string[] {
  const misnamed = renamings(parse(text), '.env');
  if (misnamed.length > 0) return misnamed;
  const lines = text.split('\n');
  const commented = lines.findIndex((line) => /^\s*#\s*DISCORD_TOKEN\s*=\s*\S/.test(line));
  if (commented >= 0) return [`Found DISCORD_TOKEN behind a # on line ${commented + 1} of .env. Remove the #.`];
  const bare = lines.findIndex((line) => TOKEN_SHAPE.test(line));
  if (bare >= 0) return [`Found a token on line ${bare + 1} of .env. Write that line as DISCORD_TOKEN= and the token.`];
  return [];
}

function findingsInFile(folder: string, name: string): string[] {
  const text = unlessUnreadable(() => readEnvText(join(folder, name))) ?? '';
  if (name === '.env') return findingsInEnvFile(text);
  if (tokenNamesIn(parse(text)).length === 0 && !TOKEN_SHAPE.test(text)) return [];
  const found = `Found a token in the file "${name}", but only .env is read.`;
  if (name === '.env.example') return [`${found} Move the token to a file named .env.`];
  return [`${found} Rename it to .env. Windows hides endings such as .txt until you turn on "File name extensions".`];
}

/** These are only hints, so a file that cannot be read is passed over. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A line for each thing that is close to a token, with its remedy. */
export function misplacedTokens(folder = process.cwd(), environment: Environment = process.env): string[] {
  const names = unlessUnreadable(() => readdirSync(folder)) ?? [];
  const inFiles = names.filter((name) => ENV_FILE_NAME.test(name)).flatMap((name) => findingsInFile(folder, name));
  return [...inFiles, ...renamings(environment, 'the environment')];
}
