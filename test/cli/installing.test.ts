// What a host's Node.js and npm make of the program.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { misplacedTokens } from '../../src/cli/missing-token.ts';
import { READY, START_FLAGS } from '../support/process.ts';
import { scratchFolder } from '../support/table.ts';
import { expectRefusal, openMachine, tallgrass } from './running.ts';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const firstRunning = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

it('gets what the build needs from an install without dev dependencies, and keeps it out of the package', () => {
  const { packages } = json('package-lock.json');
  const { dependencies } = json('package.json');
  for (const name of ['esbuild', 'preact']) {
    expect(packages[`node_modules/${name}`].dev, name).toBeUndefined();
    expect(dependencies[name], name).toBeUndefined();
  }
});

it('gives a checkout and a package the same sqlite3', () => {
  const { dependencies, overrides } = json('package.json');
  expect([dependencies.sqlite3, overrides]).toEqual(['5.1.7', undefined]);
  const copies = Object.entries(json('package-lock.json').packages).filter(([path]) => path.endsWith('/sqlite3'));
  expect(copies.map(([, { version }]) => version)).toEqual(['5.1.7']);
});

it('has Docker files that outlast a reboot, keep the saves, and declare no VOLUME', () => {
  const [image, compose] = ['Dockerfile', 'compose.yaml'].map((path) => readFileSync(path, 'utf8'));
  expect(image).not.toMatch(/^VOLUME/m);
  expect(image).toContain(`NODE_OPTIONS="${START_FLAGS.join(' ')}"`);
  expect(compose).toContain('restart: unless-stopped');
  const [, folder] = [...image.matchAll(/^WORKDIR (.+)/gm)].at(-1);
  expect(compose).toContain(`saves:${folder}\n`);
});

it('starts the bot when it is given no argument', async () => {
  const { spawn } = await openMachine();
  const bot = spawn({}, { command: [], nodeArgs: START_FLAGS });
  await bot.until(READY);
  expect((await bot.stop()).code).toBe(0);
});

it.each(['18.20.4', '20.9.0'])('gives one line on Node.js %s', async (version) => {
  const nodeArgs = firstRunning(`Object.defineProperty(process.versions, 'node', { value: '${version}' })`);
  const ended = await tallgrass([], { folder: scratchFolder(), nodeArgs });
  expectRefusal(ended, /^Tallgrass needs Node.js 20.17 or later.*\n$/, /nodejs.org/);
});

it.each(['start', 'backup', 'export'])('%s gives one line when the native module will not load', async (command) => {
  const nodeArgs = firstRunning(`process.dlopen = () => { throw new Error("libm.so.6: 'GLIBC_2.38' not found") }`);
  const bot = (await openMachine()).spawn({ LOG_LEVEL: 'warn' }, { command: [command], nodeArgs });
  expectRefusal(await bot.exited, /^The SQLite driver cannot be loaded.*GLIBC_2.38.*\n$/, /npm run rebuild --prefix/);
});

const TOKEN = `${'M'.repeat(26)}.abcdef.${'z'.repeat(38)}`;

it.each([
  ['.env', 'TOKEN=a.b.c', 'Found TOKEN in .env'],
  ['.env', 'DISCORD_TOKEN=\ndiscord_token=a.b.c', 'Found discord_token in .env'],
  ['.env', 'DISCROD_TOKEN=a.b.c', 'Found DISCROD_TOKEN in .env'],
  ['.env', `SECRET=${TOKEN}`, 'Found SECRET in .env'],
  ['.env', '\n# DISCORD_TOKEN=a.b.c', 'on line 2 of .env. Write that line as DISCORD_TOKEN= and the token, with no #'],
  ['.env', `${TOKEN}=DISCORD_TOKEN`, 'a token on line 1'],
  ['.env', `set DISCORD_TOKEN ${TOKEN}`, 'a token on line 1'],
  ['.env.txt', 'DISCORD_TOKEN=a.b.c', '".env.txt", but only .env is read. Move the token'],
  ['env', 'DISCORD_TOKEN=a.b.c', '"env"'],
  ['.env - Copy.example', 'DISCORD_TOKEN=a.b.c', '".env - Copy.example"'],
  ['.env.example', 'DISCORD_TOKEN=a.b.c', 'Move the token'],
])('names what it finds when %s holds %j, but never the token', (name, text, finding) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), text);
  const findings = misplacedTokens(folder, {});
  expect(findings).toEqual([expect.stringContaining(finding)]);
  expect(findings[0]).not.toMatch(/a\.b\.c|zzz/);
});

it("finds nothing in the untouched example, or in another service's token", () => {
  const folder = scratchFolder();
  for (const name of ['.env', '.env.example']) writeFileSync(join(folder, name), readFileSync('.env.example'));
  expect(misplacedTokens(folder, { GITHUB_TOKEN: 'abc', TOKEN: '' })).toEqual([]);
});

it('names a near miss at the start', async () => {
  const ended = await (await openMachine()).run([], { NODE_ENV: 'production', BOT_TOKEN: 'a.b.c' });
  expectRefusal(ended, /Found BOT_TOKEN in the environment/, /rename it to DISCORD_TOKEN/);
});
