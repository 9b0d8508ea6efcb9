// A SQLite file that is deleted, replaced or damaged, under a running bot or between two starts.
import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { sqlitePathOf } from '../../src/store/address.ts';
import { backUpSqlite } from '../../src/store/backup/daily.ts';
import { newestBackupOf } from '../../src/store/backup/folder.ts';
import { isDatabaseLost } from '../../src/store/database-lost.ts';
import { openDatabase } from '../../src/store/open.ts';
import { damage, sqlite } from '../store/sqlite-backend.ts';
import { contents, openStore, pay, purses, put, sampleRecords } from '../store/suite.ts';
import { text } from '../support/player.ts';
import { expectRefusal, freePort, openMachine } from './running.ts';

const PAGE_BYTES = 4096;
const early = sampleRecords(300);
const all = { ...early, late: 'saved after the backup' };

/** An open database that has one record more than its backup. */
async function inUse() {
  const url = sqlite.newUrl();
  const path = sqlitePathOf(url);
  const backup = join(dirname(path), 'earlier.sqlite');
  const { database, store } = await openStore(url);
  await put(database, early);
  await backUpSqlite(path, backup);
  await sqlite.sql(url, 'PRAGMA wal_checkpoint(TRUNCATE)');
  await put(database, { late: all.late });
  return { url, path, backup, database, store };
}

const LOSSES = {
  deleted: ({ path }) => rmSync(path),
  'deleted with its folder': ({ path }) => rmSync(dirname(path), { recursive: true }),
  'deleted in part': ({ path }) => rmSync(`${path}-wal`),
  'replaced by a move': ({ path, backup }) => renameSync(backup, path),
  'replaced by a copy': ({ path, backup }) => copyFileSync(backup, path),
  'damaged throughout': ({ path }) => damage(path),
  'damaged by emptying': ({ path }) => truncateSync(path),
};

it.each(Object.keys(LOSSES))('refuses every move on a file that was %s', async (loss) => {
  const opened = await inUse();
  const { store, database } = opened;
  await store.peek(purses, 'cached');
  LOSSES[loss](opened);
  const looking = await store.transact((tx) => tx.get(purses, 'cached')).catch((error) => error);
  expect(looking.loss).toBe(loss.split(' ')[0]);
  expect(isDatabaseLost(await pay(store, 'a', 'b').catch((error) => error))).toBe(true);
  await expect(put(database, { more: 'text' })).rejects.toThrow(/while the bot was running/);
});

it.each(['deleted', 'deleted with its folder', 'replaced by a move'])('rescues a file that was %s', async (loss) => {
  const opened = await inUse();
  LOSSES[loss](opened);
  await opened.database.close();
  expect(await contents(`sqlite://${newestBackupOf(opened.path).path}`)).toEqual(all);
});

it.each(['replaced by a move', 'replaced by a copy'])('leaves the backup whole where a file was %s', async (loss) => {
  const { folder, databaseUrl, start, startQuickly, player } = await openMachine();
  const [path, backup] = [sqlitePathOf(databaseUrl), join(folder, 'earlier.sqlite')];
  const bot = await start({ DAILY_BACKUPS: '0' });
  await player().command('search');
  await backUpSqlite(path, backup);
  const backedUp = await contents(databaseUrl);
  await player().command('search');
  expect(await contents(databaseUrl)).not.toEqual(backedUp);

  LOSSES[loss]({ path, backup });
  expect((await bot.stop()).output).toContain('was replaced while the bot was running');
  await (await startQuickly({ DAILY_BACKUPS: '0' })).stop();
  expect(await contents(databaseUrl)).toEqual(backedUp);
});

it('plays on when another program only touches or checkpoints the file', async () => {
  const { url, path, database } = await inUse();
  utimesSync(path, 1, 1);
  await put(database, { touched: 'yes' });
  await sqlite.sql(url, 'PRAGMA wal_checkpoint(TRUNCATE)');
  await put(database, { checkpointed: 'yes' });
  expect(await contents(url)).toEqual({ ...all, touched: 'yes', checkpointed: 'yes' });
});

it('notices damage that was there before the start, and backup names it', async () => {
  const { url, path, database } = await inUse();
  await database.close();
  // The start itself does not touch the page that holds an early record.
  const recordAt = readFileSync(path).indexOf(Object.values(early)[10]);
  const pageAt = recordAt - (recordAt % PAGE_BYTES);
  damage(path, pageAt, pageAt + PAGE_BYTES);
  const { run } = await openMachine();
  expectRefusal(await run(['backup'], { DATABASE_URL: url }), /game.sqlite is damaged/, /restore a backup/);
  expect(readdirSync(join(dirname(path), 'backups'))).toEqual([]);

  const reopened = await openDatabase(url);
  await expect(reopened.read(Object.keys(all)).finally(reopened.close)).rejects.toMatchObject({ loss: 'damaged' });
});

it('shows no catch and fails its health check once the file is gone, and warns at the next start', async () => {
  const { folder, start, startQuickly, player } = await openMachine();
  const path = join(folder, 'var/tallgrass.sqlite');
  const port = await freePort();
  const bot = await start({ METRICS_PORT: port });
  expect(bot.output()).toContain(`Saves are kept in ${path}, which is new`);
  expect(bot.output()).not.toContain('although');
  const ash = player();
  const { message } = await ash.command('search');
  rmSync(path);
  expect(text((await ash.press(message, /^#/)).message)).not.toMatch(/caught|escaped/);
  const health = await fetch(`http://127.0.0.1:${port}/health`);
  expect([health.status, await health.json()]).toEqual([503, { gateway: true, database: false }]);
  expect((await bot.stop()).output).toMatch(/was deleted while the bot was running.*copied to a backup/s);

  expect((await (await startQuickly()).stop()).output).toMatch(/"warn".*is new, although it has a backup at/);
  expect((await (await startQuickly()).stop()).output).not.toContain('is new');
  rmSync(dirname(path), { recursive: true });
  expect((await startQuickly()).output()).toMatch(/"warn".*is new, although this bot has run before/);
});
