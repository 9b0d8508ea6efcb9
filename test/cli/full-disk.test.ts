import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { sqlitePathOf } from '../../src/store/address.ts';
import { sqliteDatabase } from '../../src/store/sqlite/database.ts';
import { claimFile } from '../../src/store/sqlite/file.ts';
import { sqlite } from '../store/sqlite-backend.ts';
import { contents, openStore, put, sampleRecords } from '../store/suite.ts';
import { isPrivate, text } from '../support/player.ts';
import { openTable } from '../support/table.ts';
import { eventually, expectRefusal, openMachine, tallgrass } from './running.ts';

/** Newcomers search, one after another, until one of them is not shown a Pokémon. */
async function searchUntilFull(player) {
  const shown = [];
  while (shown.length < 500) {
    const unlucky = player();
    const { message } = await unlucky.command('search');
    if (!text(message).includes('A wild')) return { shown, unlucky, message };
    shown.push(`trainer:${unlucky.id}`);
  }
  throw new Error('The disk never filled.');
}

const through = (line) => ({ prefix: ['sh', '-c', line, 'sh'] });
const limitedTo = (blocks) => through(`ulimit -f ${blocks} && exec "$@"`);

it('tells the player that the disk is full, damages nothing, and plays on once there is room', async () => {
  const url = sqlite.newUrl();
  const file = await claimFile(sqlitePathOf(url));
  onTestFinished(file.close);
  // SQLite gives the same error at this limit as on a full disk. It leaves room for the record of the species.
  await file.adapter.query('PRAGMA max_page_count = 36');
  const table = await openTable({ parts: { wrapDatabase: () => sqliteDatabase(file) }, expectErrors: true });
  const { shown, unlucky, message } = await searchUntilFull(table.player);
  expect(text(message)).toContain('disk is full, so that move was not saved');
  expect(isPrivate(message)).toBe(true);
  expect(Object.keys(await contents(url))).toEqual(['species:all', ...shown]);

  await file.adapter.query('PRAGMA max_page_count = 1000');
  expect(text((await unlucky.command('search')).message)).toContain('A wild');
  expect(Object.keys(await contents(url))).toEqual(['species:all', ...shown, `trainer:${unlucky.id}`]);
});

it('loses nothing that was shown when the system cuts a write short', async () => {
  const { databaseUrl, start, startQuickly, player } = await openMachine();
  const bot = await start({}, limitedTo(300));
  const { shown, unlucky, message } = await searchUntilFull(player);
  expect(text(message)).toContain('could not confirm that this move was saved');
  await bot.stop('SIGKILL');
  await startQuickly();
  expect(shown.length).toBeGreaterThan(0);
  expect(Object.keys(await contents(databaseUrl))).toEqual(['species:all', ...shown]);
  expect(text((await unlucky.command('search')).message)).toContain('A wild');
});

it.runIf(process.platform === 'linux')('plays on when its log cannot be written', async () => {
  const { discord, spawn, player } = await openMachine();
  const bot = spawn({}, through('exec "$@" >/dev/full'));
  await eventually(async () => {
    expect(discord.connectedShards()).toEqual([0]);
    expect(text((await player().command('search')).message)).toContain('A wild');
  });
  expect(await bot.stop()).toMatchObject({ code: 0, output: '' });
});

it.each(['backup', 'export'])('leaves no half of a %s behind', async (command) => {
  const { folder, databaseUrl } = await openMachine();
  await put((await openStore(databaseUrl)).database, sampleRecords(10_000));
  const ended = await tallgrass([command, 'out/saves'], { folder, ...limitedTo(200) });
  expectRefusal(ended, /saves was not written/, /has room/);
  expect(readdirSync(join(folder, 'out'))).toEqual([]);
});
