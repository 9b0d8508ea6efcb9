// tallgrass backup, export and import, as an owner runs them.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { contents, openStore, put, sampleRecords } from '../store/suite.ts';
import { text } from '../support/player.ts';
import { expectRefusal, openMachine } from './running.ts';

it.each(['backup', 'export'])('restores a lost database from a %s made while the bot ran', async (command) => {
  const { folder, databaseUrl, start, startQuickly, run, player } = await openMachine();
  const bot = await start();
  const ash = player();
  const { message } = await ash.command('search');
  const saved = await contents(databaseUrl);
  const [, file] = / to (.*)\n/.exec((await run([command])).output);
  await player().command('search');

  expectRefusal(await run(['import', file]), /already running/, /Stop it first/);
  await bot.stop('SIGKILL');
  // The write-ahead log of the killed bot stays behind, and must not find its way into the restored file.
  rmSync(join(folder, 'var/tallgrass.sqlite'));
  expect(await run(['import', file])).toMatchObject({
    code: 0,
    output: expect.stringContaining('Imported 2 records '),
  });
  expectRefusal(await run(['import', file]), /is not empty/, /new file or an empty database/);
  expect(await contents(databaseUrl)).toEqual(saved);
  await startQuickly();
  expect(text((await ash.press(message, /^#/)).message)).toMatch(/caught|escaped/);
});

it('reports its progress through a large store', async () => {
  const { databaseUrl, run } = await openMachine();
  const { database } = await openStore(databaseUrl);
  await put(database, sampleRecords(12_000));
  expect((await run(['export', 'all.jsonl'])).output).toMatch(/10,000 records so far\nExported 12,000 records/);
  const { output } = await run(['import', 'all.jsonl'], { DATABASE_URL: 'sqlite://new.sqlite' });
  expect(output).toMatch(/10,000 records so far\nImported 12,000 records/);
});

it.each(['backup', 'export'])('%s invents no database and overwrites no file', async (command) => {
  const { folder, databaseUrl, run } = await openMachine();
  expectRefusal(await run([command, 'ours']), /There is no database at/, /Check its path/);
  expect(readdirSync(folder)).toEqual([]);
  await openStore(databaseUrl);
  writeFileSync(join(folder, 'ours'), 'precious');
  expectRefusal(await run([command, 'ours']), /ours already exists/, /another name/);
  expect(readFileSync(join(folder, 'ours'), 'utf8')).toBe('precious');
});

it('asks for a file to import that is there', async () => {
  const { run } = await openMachine();
  expectRefusal(await run(['import']), /no file to import/, /tallgrass import <file>/);
  expectRefusal(await run(['import', 'gone.jsonl']), /gone\.jsonl cannot be read/, /Check its path/);
});

it('makes the daily backup as it starts, unless told not to', async () => {
  const { folder, databaseUrl, start, startQuickly, player } = await openMachine();
  const first = await startQuickly({ DAILY_BACKUPS: '0' });
  await player().command('search');
  await first.stop();
  await (await startQuickly({ DAILY_BACKUPS: '0' })).stop();
  expect(existsSync(join(folder, 'var/backups'))).toBe(false);
  const [, path] = await (await start()).until(/"path":"(.*)","msg":"Made the daily backup"/);
  expect(await contents(`sqlite://${path}`)).toEqual(await contents(databaseUrl));
});
