import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { decodeBuffer } from 'encoding-sniffer';
import { z } from 'zod';
import { SetupError } from '../setup-error.ts';

export interface Settings {
  token: string | undefined;
  databaseUrl: string;
  apiUrl: string | undefined;
  searchCooldownSeconds: number;
  logLevel: string;
  production: boolean;
  speciesFile: string | undefined;
}

type Environment = Record<string, string | undefined>;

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
    .regex(/^sqlite:\/\/(?!:memory:$)./, 'sqlite:// and the path of a file, such as sqlite://var/tallgrass.sqlite')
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
    .default(2),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'debug, info, warn, error or silent').default('info'),
  NODE_ENV: z.string().optional(),
});

/** The variables in the working folder's .env, if there is one. */
export function readEnvFile(path = resolve('.env')): Environment {
  try {
    // Notepad and PowerShell save with a byte order mark, and often in UTF-16.
    return parse(decodeBuffer(readFileSync(path), { defaultEncoding: 'utf-8' }));
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return {};
    throw new SetupError(`${path} cannot be read (${error}).`, 'Make it a text file that this user may read.');
  }
}

/** Later sources win. An empty value counts as not set. */
export function readSettings(sources: Environment[], speciesFile?: string): Settings {
  const given = sources
    .flatMap((source) => Object.entries(source))
    .flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (error) {
    const causes = error.issues.map(({ path, message }) => `${path.join()} must be ${message}.`);
    throw new SetupError(
      causes.join('\n'),
      'Mend it in .env or the environment, and start again. .env.example describes every setting.',
    );
  }
  return {
    token: data.DISCORD_TOKEN,
    databaseUrl: data.DATABASE_URL,
    apiUrl: data.DISCORD_API_URL,
    searchCooldownSeconds: data.SEARCH_COOLDOWN_SECONDS,
    logLevel: data.LOG_LEVEL,
    production: data.NODE_ENV === 'production',
    speciesFile,
  };
}

/** What must never be printed or logged. */
export function secretsOf({ token }: Settings): string[] {
  return token ? [token] : [];
}
