// `tallgrass start`, as a process: what it says at the start, and what stops it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { text } from '../support/player.ts';
import { READY } from '../support/process.ts';
import { expectRefusal, freePort, openMachine, tallgrass } from './running.ts';

const registrations = (discord) => discord.requests.filter(({ method }) => method === 'PUT').length;

it('runs from any folder, on its .env and species file, and prints the invite link', async () => {
  const { folder, discord, start, player } = await openMachine();
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${discord.token}\nDATABASE_URL=sqlite://saves/ours.db\n`);
  writeFileSync(join(folder, 'ours.txt'), '1 Ourmon A\n2 Ourmon B\n3 Ourmon C\n');
  const bot = await start({ DISCORD_TOKEN: '', NODE_ENV: 'production' }, { args: ['ours.txt'] });
  expect(text((await player().command('search')).message)).toContain('Ourmon');
  expect(existsSync(join(folder, 'saves/ours.db'))).toBe(true);

  const { code, output } = await bot.stop();
  expect(code).toBe(0);
  expect(output).toContain(`https://discord.com/oauth2/authorize?client_id=${discord.applicationId}`);
  expect(output).not.toContain(discord.token);
  expect(bot.logs()).toHaveLength(output.trim().split('\n').length);
  expect(discord.faults).toEqual([]);
});

it("registers its commands only when they differ from Discord's", async () => {
  const { discord, startQuickly } = await openMachine();
  const restart = async () => (await startQuickly()).stop();
  await restart();
  await restart();
  expect(registrations(discord)).toBe(1);
  discord.commands[0].description = 'From an older version';
  await restart();
  expect(registrations(discord)).toBe(2);
});

it('starts with user install off, and says how to turn it on', async () => {
  const { discord, startQuickly, player } = await openMachine({ userInstall: false });
  await (await startQuickly()).stop();
  expect((await startQuickly()).output()).toMatch(/User install is off.*\/installation, tick/);
  expect(text((await player().command('search')).message)).toContain('A wild');
  expect(registrations(discord)).toBe(1);
  expect(discord.faults).toEqual([]);
});

it('runs as many shards as Discord recommends', async () => {
  const { discord, start } = await openMachine({ shardCount: 2 });
  await start();
  expect(discord.connectedShards()).toEqual([0, 1]);
});

it('refuses a wrong token without printing it', async () => {
  const ended = await (await openMachine()).spawn({ DISCORD_TOKEN: 'not.the.right-one' }).exited;
  expectRefusal(ended, /Discord refused DISCORD_TOKEN/, /Reset Token/);
  expect(ended.output).not.toContain('right-one');
});

it('refuses to open the playground in production', async () => {
  const ended = await (await openMachine()).run(['start'], { NODE_ENV: 'production' });
  expectRefusal(ended, /DISCORD_TOKEN is not set/, /developers\/applications/);
});

it('names every bad setting at once', async () => {
  const ended = await (await openMachine()).refusalOf({ SEARCH_COOLDOWN_SECONDS: 'soon', LOG_LEVEL: 'loud' });
  expectRefusal(ended, /SEARCH_COOLDOWN_SECONDS must be.*\nLOG_LEVEL must be/, /\.env\.example/);
});

it('refuses a missing or faulty species file', async () => {
  const { folder, refusalOf } = await openMachine();
  expectRefusal(await refusalOf({}, { args: ['ours.txt'] }), /ours\.txt cannot be read/, /Check its path/);
  writeFileSync(join(folder, 'ours.txt'), '1 Bulbasaur\n1 Ivysaur\n');
  expectRefusal(await refusalOf({}, { args: ['ours.txt'] }), /line 2/, /add a header/);
});

it('refuses a database that is not one, and leaves it as it was', async () => {
  const { folder, refusalOf } = await openMachine();
  const letter = 'Dear Professor, '.repeat(100);
  writeFileSync(join(folder, 'letter.txt'), letter);
  mkdirSync(join(folder, 'folder'));
  for (const path of ['letter.txt', 'folder', 'letter.txt/game.sqlite']) {
    expectRefusal(await refusalOf({ DATABASE_URL: `sqlite://${path}` }), /cannot be opened/, /DATABASE_URL/);
  }
  expect(readFileSync(join(folder, 'letter.txt'), 'utf8')).toBe(letter);
});

it('says so when PostgreSQL is not there, without its password', async () => {
  const url = `postgres://oak:hunter%32@127.0.0.1:${await freePort()}/game`;
  const ended = await (await openMachine()).refusalOf({ DATABASE_URL: url });
  expectRefusal(ended, /ECONNREFUSED/, /PostgreSQL is running/);
  expect(ended.output).not.toContain('hunter');
});

it('refuses a second bot on one file, yet restarts straight after kill -9', async () => {
  const { start, spawn, player } = await openMachine();
  const first = await start();
  expectRefusal(await spawn().exited, /Another Tallgrass is already running/, /Stop it first/);
  const ash = player();
  const { message } = await ash.command('search');
  await first.stop('SIGKILL');
  await spawn().until(READY);
  expect(text((await ash.press(message, /^#/)).message)).toMatch(/caught|escaped/);
});

it('has every command in its build', async () => {
  const { folder } = await openMachine();
  const run = (...args) => tallgrass(args, { folder, nodeArgs: [] });
  expectRefusal(await run('doctor'), /✓ Species/, /✗ Token/);
  expectRefusal(await run('restore-player'), /both needed/, /restore-player <Discord user id>/);
  expectRefusal(await run('import'), /no file to import/, /tallgrass import <file>/);
});

it('explains itself', async () => {
  const { run } = await openMachine();
  expect(await run(['--help'])).toMatchObject({ code: 0, output: expect.stringContaining('import <file>') });
  expect((await run(['--version'])).output).toMatch(/^\d+\.\d+\.\d+\n$/);
  for (const args of [['constructor'], ['start', '--fast'], ['export', 'one', 'two']]) {
    expectRefusal(await run(args), /not a Tallgrass command/, /Usage/);
  }
});
