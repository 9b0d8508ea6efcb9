// The command line on PostgreSQL.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scanDatabase } from '../../src/store/open.ts';
import { expectRefusal, openMachine } from '../cli/running.ts';
import { contents, openStore, put, sampleRecords } from '../store/suite.ts';
import { PASSWORD, usePostgres } from './server.ts';

const server = usePostgres();
const records = sampleRecords(1200);

it('moves a store from SQLite to PostgreSQL and back, byte for byte', async () => {
  const { folder, databaseUrl, run } = await openMachine();
  await put((await openStore(databaseUrl)).database, records);
  const postgres = { DATABASE_URL: await server.newUrl() };
  await run(['export', 'there.jsonl']);
  const { output } = await run(['import', 'there.jsonl'], postgres);
  expect(output).toMatch(/^Imported 1,200 records into 127\.0\.0\.1:\d+\/game\d+\n$/);
  expectRefusal(await run(['import', 'there.jsonl'], postgres), /is not empty/, /empty database/);

  await run(['export', 'back.jsonl'], postgres);
  expect(readFileSync(join(folder, 'back.jsonl'), 'utf8')).toBe(readFileSync(join(folder, 'there.jsonl'), 'utf8'));
  const [, backup] = / to (.*\.gz)\n/.exec((await run(['backup'], postgres)).output);
  await run(['import', backup], { DATABASE_URL: 'sqlite://again.sqlite' });
  expect(await contents(`sqlite://${folder}/again.sqlite`)).toEqual(records);
});

it('imports none of a file that turns out to be cut off', async () => {
  const { folder, databaseUrl, run } = await openMachine();
  await put((await openStore(databaseUrl)).database, records);
  await run(['export', 'whole.jsonl']);
  writeFileSync(join(folder, 'cut.jsonl'), readFileSync(join(folder, 'whole.jsonl')).subarray(0, -200));
  const url = await server.newUrl();
  expectRefusal(await run(['import', 'cut.jsonl'], { DATABASE_URL: url }), /cut off/, /Nothing was imported/);
  expect(await contents(url)).toEqual({});
});

it('fails a scan that loses the server, rather than end it early', async () => {
  const url = await server.newUrl();
  await put((await openStore(url)).database, records);
  const scan = scanDatabase(url);
  await scan.next();
  await server.stop();
  await server.start();
  await expect(scan.next()).rejects.toThrow(/connection/i);
});

it('has doctor list the records that cannot be read', async () => {
  const { run } = await openMachine();
  const url = await server.newUrl();
  await put((await openStore(url)).database, { ...records, 'bans:all': '{"v":1,"val' });
  const ended = await run(['doctor'], { DATABASE_URL: url });
  expectRefusal(ended, /✗ Database: .* has 1 record that cannot be read/, /The record bans:all .*\/host/);
});

it('names what is wrong with the database, and never the password', async () => {
  const { spawn } = await openMachine();
  const url = await server.newUrl();
  await server.sql(url, `CREATE ROLE guest LOGIN PASSWORD '${PASSWORD}'; REVOKE CREATE ON SCHEMA public FROM PUBLIC`);
  const cases = [
    [url.replace('Oak', 'Elm'), /password authentication failed/, /user and password/],
    [`${url}_gone`, /does not exist/, /createdb/],
    [url.replace('oak:', 'guest:'), /permission denied/, /owner of that database/],
    [await server.newUrl("ENCODING 'LATIN1' TEMPLATE template0"), /LATIN1/, /--encoding=UTF8/],
  ];
  for (const [DATABASE_URL, cause, remedy] of cases) {
    const ended = await spawn({ DATABASE_URL }).exited;
    expectRefusal(ended, cause, remedy);
    expect(ended.output).not.toMatch(/w#rd|w%23rd/);
  }
});
