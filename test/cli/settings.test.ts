import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { expect, it } from 'vitest';
import { readEnvFile, readSettings, secretsOf } from '../../src/cli/settings.ts';
import { createLog } from '../../src/log.ts';
import { scratchFolder } from '../support/table.ts';

const POSTGRES = 'postgres://oak@localhost/tallgrass';

it('needs nothing, and lets a later source win unless it is empty', () => {
  expect(readSettings([])).toMatchObject({
    databaseUrl: 'sqlite://var/tallgrass.sqlite',
    searchCooldownSeconds: 1,
    dailyBackups: 7,
    shards: undefined,
    monitor: undefined,
  });
  const sources = [
    { DISCORD_TOKEN: 'Bot a.b.c', LOG_LEVEL: 'warn', METRICS_PORT: '9464' },
    { DISCORD_TOKEN: ' ', LOG_LEVEL: 'DEBUG' },
  ];
  const monitor = { host: '127.0.0.1', port: 9464 };
  expect(readSettings(sources)).toMatchObject({ token: 'a.b.c', logLevel: 'debug', monitor });
});

it('accepts every example in .env.example', () => {
  const examples = parse(readFileSync('.env.example', 'utf8').replace(/^# (?=[A-Z_]+=)/gm, ''));
  expect(readSettings([examples])).toMatchObject({ shards: { count: 4, ids: [0, 1] }, production: true });
});

it.each(['utf8', 'utf16le'])('reads a .env that Windows saved as %s', (encoding) => {
  const path = join(scratchFolder(), '.env');
  writeFileSync(path, '\uFEFFDISCORD_TOKEN="a.b.c"\r\nLOG_LEVEL=warn\r\n', encoding);
  expect(readEnvFile(path)).toEqual({ DISCORD_TOKEN: 'a.b.c', LOG_LEVEL: 'warn' });
});

it('refuses a path whose accents it cannot read, which would name another database', () => {
  const path = join(scratchFolder(), '.env');
  writeFileSync(path, 'DATABASE_URL=sqlite://pokémon.sqlite', 'latin1');
  expect(() => readSettings([readEnvFile(path)])).toThrow(/DATABASE_URL must be.*save .env as UTF-8/);
});

it.each([
  [{ SHARD_COUNT: '3' }, [0, 1, 2]],
  [{ SHARD_COUNT: '2', SHARD_IDS: '1,0' }, [1, 0]],
  [{ SHARD_COUNT: '8', SHARD_IDS: '0, 2-4,7', DATABASE_URL: POSTGRES }, [0, 2, 3, 4, 7]],
])('reads the shards in %o', (env, ids) => {
  expect(readSettings([env]).shards).toEqual({ count: Number(env.SHARD_COUNT), ids });
});

it.each([
  [{ DISCORD_TOKEN: 'two words' }, 'DISCORD_TOKEN must be'],
  [{ DATABASE_URL: 'var/game.sqlite' }, 'DATABASE_URL must be sqlite://'],
  [{ DATABASE_URL: 'sqlite://:memory:' }, 'DATABASE_URL must be sqlite://'],
  [{ DATABASE_URL: 'mysql://localhost/game' }, 'postgres://'],
  [{ DATABASE_URL: 'postgres://oak:12/34@localhost/game' }, '%2F'],
  [{ DATABASE_URL: 'postgres://oak:12#34@localhost/game' }, '%23'],
  [{ DATABASE_URL: 'postgres://oak:12?34@localhost/game' }, '%3F'],
  [{ DATABASE_URL: 'postgres://oak:ab/cd@localhost/game' }, '%2F'],
  [{ DATABASE_URL: 'postgres://localhost/game?sslrootcert=gone.pem' }, /certificate files.*gone.pem/],
  [{ DISCORD_API_URL: 'http://127.0.0.1/api/v10' }, 'without its version'],
  [{ SEARCH_COOLDOWN_SECONDS: '-1' }, 'SEARCH_COOLDOWN_SECONDS must be a number'],
  [{ METRICS_PORT: '70000' }, 'METRICS_PORT must be a whole number from 1 to 65535'],
  [{ METRICS_HOST: 'http://localhost' }, 'METRICS_HOST must be an IP address'],
  [{ DAILY_BACKUPS: 'yes' }, 'DAILY_BACKUPS must be a whole number'],
  [{ SHARD_COUNT: '0' }, 'SHARD_COUNT must be a whole number from 1'],
  [{ SHARD_IDS: '0' }, 'SHARD_IDS needs SHARD_COUNT'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '0;1' }, 'a list of shards'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '1-2' }, 'from 0 to 1'],
  [{ SHARD_COUNT: '4', SHARD_IDS: '3-1' }, 'lower end'],
  [{ SHARD_COUNT: '4', SHARD_IDS: '0-2,1' }, 'no shard twice'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '0' }, 'cannot share a SQLite file'],
])('refuses %o', (env, words) => {
  expect(() => readSettings([env])).toThrow(words);
});

it.each([
  'postgres://oak:p%22ss%2Fword@localhost/game',
  'postgresql://oak:p%22ss%2Fword@/game?host=/run/postgresql',
  'postgres://localhost/game?user=oak&password=p%22ss%2Fword&sslmode=disable',
])('keeps the token and the password of %s out of the log', (url) => {
  const lines = [];
  const secrets = secretsOf(readSettings([{ DATABASE_URL: url, DISCORD_TOKEN: 'the.bot.token' }]));
  const cause = new Error('p%22ss%2Fword is p"ss/word');
  const err = Object.assign(new Error('Sent the.bot.token', { cause }), { url: '/webhooks/1/interaction-token' });
  createLog('info', secrets, { write: (line) => lines.push(line) }).error({ err }, 'Failed');
  expect(JSON.parse(lines[0]).err).toMatchObject({
    message: 'Sent [hidden]',
    cause: { message: '[hidden] is [hidden]' },
  });
  expect(lines[0]).not.toMatch(/token|word/);
});
