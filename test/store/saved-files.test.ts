import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sqlitePathOf } from '../../src/store/address.ts';
import { backUpDaily, backUpSqlite, keepDailyBackups } from '../../src/store/backup/daily.ts';
import { openSaved, writeExport } from '../../src/store/backup/export-file.ts';
import { backupFolderOf, newestBackupOf } from '../../src/store/backup/folder.ts';
import { fillDatabase, scanDatabase } from '../../src/store/open.ts';
import { sqlite } from './sqlite-backend.ts';
import { contents, openStore, put, sampleRecords } from './suite.ts';

async function filled(rows = sampleRecords(1200)) {
  const url = sqlite.newUrl();
  const { database } = await openStore(url);
  await put(database, rows);
  const path = sqlitePathOf(url);
  return { url, rows, path, database, beside: (name) => join(dirname(path), name) };
}

async function imported(file, url = sqlite.newUrl()) {
  await fillDatabase(url, await openSaved(file));
  return contents(url);
}

describe('an export', () => {
  it.each(['saves.jsonl', 'saves.jsonl.gz'])('carries every record through %s as it was', async (name) => {
    const { url, rows, beside } = await filled();
    await writeExport(beside(name), scanDatabase(url));
    expect(await imported(beside(name))).toEqual(rows);
    expect(statSync(beside(name)).mode & 0o077).toBe(0);
  });

  it('still imports after Windows has changed its line ends', async () => {
    const { url, rows, beside } = await filled();
    await writeExport(beside('whole'), scanDatabase(url));
    writeFileSync(beside('saved'), `\uFEFF${readFileSync(beside('whole'), 'utf8').replaceAll('\n', '\r\n')}\r\n`);
    expect(await imported(beside('saved'))).toEqual(rows);
  });

  it.each([
    ['cut within a line', (text) => text.slice(0, -200), /line \d+ is not a record/],
    ['cut between lines', (text) => text.replace(/.*\n$/, ''), /last line is missing/],
    ['short of a record', (text) => text.replace(/\n\[.*/, ''), /1199 of its 1200/],
    ['altered', (text) => text.replace('77}', '78}'), /checksum/],
    ['doubled', (text) => text + text, /line 1203 comes after its end/],
    ['compressed and cut', (text) => gzipSync(text).subarray(0, -100), /damaged or cut off/],
    ['newer', (text) => text.replace('"format":1', '"format":2'), /newer Tallgrass/],
    ['something else', () => '1,Bulbasaur\n', /not a Tallgrass export/],
    ['empty', () => '', /damaged or cut off/],
  ])('that is %s imports nothing', async (_, spoil, reason) => {
    const { url, beside } = await filled();
    await writeExport(beside('whole'), scanDatabase(url));
    writeFileSync(beside('spoilt'), spoil(readFileSync(beside('whole'), 'utf8')));
    const target = sqlite.newUrl();
    await expect(imported(beside('spoilt'), target)).rejects.toThrow(reason);
    expect(await contents(target)).toEqual({});
  });

  it('leaves no file when the database fails midway', async () => {
    const { beside } = await filled();
    async function* failing() {
      yield [{ key: 'a', value: '1' }];
      throw new Error('Connection lost');
    }
    await expect(writeExport(beside('out/saves.jsonl'), failing())).rejects.toThrow(/not written.*Connection lost/);
    expect(readdirSync(beside('out'))).toEqual([]);
  });
});

describe('a SQLite backup', () => {
  it.each([
    ['cut off', (bytes) => bytes.subarray(0, -5000)],
    ['holed', (bytes) => bytes.fill(0, 20_480, 24_576)],
  ])('that is %s imports nothing', async (_, spoil) => {
    const { path, beside } = await filled();
    await backUpSqlite(path, beside('copy'));
    writeFileSync(beside('copy'), spoil(readFileSync(beside('copy'))));
    const target = sqlite.newUrl();
    await expect(imported(beside('copy'), target)).rejects.toThrow(/is damaged or cut off/);
    expect(await contents(target)).toEqual({});
  });

  it('is made once a day, and the last seven are kept, beside any made by hand', async () => {
    const { path, database } = await filled({});
    const folder = backupFolderOf(path);
    await backUpSqlite(path, join(folder, 'by-hand.sqlite'));
    writeFileSync(join(folder, 'game.sqlite.daily-2030-01-01.sqlite.0a1b2c3d.partial'), 'killed midway');
    for (let day = 10; day < 20; day++) {
      for (const hour of [1, 23]) {
        await put(database, { time: `${day} ${hour}` });
        await backUpDaily(path, 7, new Date(Date.UTC(2030, 0, day, hour)));
      }
    }
    const kept = [13, 14, 15, 16, 17, 18, 19].map((day) => `game.sqlite.daily-2030-01-${day}.sqlite`);
    expect(readdirSync(folder).sort()).toEqual(['by-hand.sqlite', ...kept]);
    expect(await imported(join(folder, kept[0]))).toEqual({ time: '13 1' });
  });

  it.each([
    ['ahead', 2099],
    ['behind', 1970],
  ])('keeps the latest days again after a clock that was far %s', async (_, wrongYear) => {
    const { path } = await filled({ a: '1' });
    for (const year of [wrongYear, 2030]) {
      for (const day of [11, 12, 13]) await backUpDaily(path, 3, new Date(Date.UTC(year, 0, day)));
    }
    const kept = [11, 12, 13].map((day) => `game.sqlite.daily-2030-01-${day}.sqlite`);
    expect(readdirSync(backupFolderOf(path)).sort()).toEqual(kept);
  });

  it('is not taken for the newest when a wrong clock dated it in the future', async () => {
    const { path } = await filled({ a: '1' });
    const future = new Date(Date.now() + 400 * 86_400_000);
    const misdated = await backUpDaily(path, 7, future);
    utimesSync(misdated, future, future);
    expect(newestBackupOf(path).path).toBe(misdated);
    const todays = await backUpDaily(path, 7, new Date());
    expect(newestBackupOf(path).path).toBe(todays);
  });

  it('waits for something to keep, reports a failure, and tries again within the hour', async () => {
    const { path, database } = await filled({});
    const log = { info: vi.fn(), error: vi.fn() };
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    await keepDailyBackups(path, 7, log)();
    expect(existsSync(backupFolderOf(path))).toBe(false);

    await put(database, { a: '1' });
    writeFileSync(backupFolderOf(path), 'a file in the way');
    const stop = keepDailyBackups(path, 7, log);
    vi.advanceTimersByTime(3_600_000);
    await stop();
    expect(log.error.mock.calls.map(([, words]) => words)).toEqual(Array(2).fill('The daily backup failed'));
  });
});
