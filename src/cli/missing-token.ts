// When DISCORD_TOKEN is not set, finds what the owner probably meant for it. No value is ever repeated.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { type Environment, readEnvText } from './settings.ts';

export const HOW_TO_CONNECT: string =
  'To connect to Discord, make an application at https://discord.com/developers/applications, copy the token from\n' +
  'its Bot page, and put DISCORD_TOKEN=... in a file named .env. docs/self-hosting.md has every step.';
const MOVE_IT =
  'Move the token to a file named .env. Windows hides endings such as .txt until you turn on "File name extensions".';

const TOKEN_SHAPE = /(?<![\w-])[MNO][\w-]{22,}\.[\w-]{6,7}\.[\w-]{27,}/;
/** A value under a name such as TOKEN, BOT_TOKEN or DISCROD_TOKEN, even behind a #. */
const TOKEN_SETTING = /^[#\s]*(export )?(disc?\w*(tok\w*|key)|(bot|client|tallgrass)?_?token)\s*=\s*["']?\w/i;
/** Such as .env.txt, env, bot.env, ".env (1)" and ".env - Copy.example". */
const ENV_FILE_NAME = /(^|[._])env($|[. ])/i;

const holdsToken = (line: string): boolean => TOKEN_SETTING.test(line) || TOKEN_SHAPE.test(line);

function renamings(variables: Environment, place: string): string[] {
  return Object.keys(variables)
    .filter((name) => holdsToken(`${name}=${variables[name] ?? ''}`) && !TOKEN_SHAPE.test(name))
    .map((name) => `Found ${name} in ${place}. If it is the bot's token, rename it to DISCORD_TOKEN.`);
}

function findingsIn(name: string, text: string): string[] {
  const line = text.split('\n').findIndex(holdsToken) + 1;
  if (line === 0) return [];
  if (name !== '.env') return [`Found a token in the file "${name}", but only .env is read. ${MOVE_IT}`];
  const misnamed = renamings(parse(text), '.env');
  if (misnamed.length > 0) return misnamed;
  return [`Found a token on line ${line} of .env. Write that line as DISCORD_TOKEN= and the token, with no #.`];
}

/** A line for each thing that is close to a token, with its remedy. */
export function misplacedTokens(folder = process.cwd(), environment: Environment = process.env): string[] {
  const names = unlessUnreadable(() => readdirSync(folder)).filter((name) => ENV_FILE_NAME.test(name));
  const inFiles = names.flatMap((name) => unlessUnreadable(() => findingsIn(name, readEnvText(join(folder, name)))));
  return [...inFiles, ...renamings(environment, 'the environment')];
}

/** These are only hints, so what cannot be read is passed over. */
function unlessUnreadable(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
