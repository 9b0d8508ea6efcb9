// PostgreSQL as hosts offer it: behind PgBouncer in transaction mode, or with a certificate of their own.
import { expect, it } from 'vitest';
import { inspectDatabase } from '../../src/store/open.ts';
import { CommitFailed } from '../../src/store/store.ts';
import { expectRefusal, openMachine } from '../cli/running.ts';
import { contents, openStore, pay, put, sampleRecords, stored, times } from '../store/suite.ts';
import { text } from '../support/player.ts';
import { usePostgres } from './server.ts';
import { failWithLocks, faultyWire } from './wire.ts';

const server = usePostgres();

it('imports, plays and exports through PgBouncer', async () => {
  const { databaseUrl, run, start, player } = await openMachine();
  await put((await openStore(databaseUrl)).database, sampleRecords(1200));
  await run(['export', 'saves.jsonl']);
  const pooled = { DATABASE_URL: await server.throughPgBouncer(await server.newUrl()) };
  expect((await run(['import', 'saves.jsonl'], pooled)).output).toContain('Imported 1,200 records');
  expect((await run(['export'], pooled)).output).toContain('Exported 1,200 records');
  await start(pooled);
  expect(text((await player().command('search')).message)).toContain('A wild');
});

it('loses no move among stores that share PgBouncer, and leaves no setting on its connections', async () => {
  const url = await server.throughPgBouncer(await server.newUrl());
  const stores = await times(2, async () => (await openStore(url)).store);
  await times(60, (at) => pay(stores[at % 2], ...['ab', 'ba', 'ab'][at % 3]));
  expect(await contents(url)).toEqual({ 'purse:a': stored(-20), 'purse:b': stored(20) });
  expect(await server.sql(url, 'SHOW statement_timeout')).toEqual([{ statement_timeout: '0' }]);
});

it('cuts off a process that hangs with its locks behind PgBouncer', async () => {
  const url = await server.throughPgBouncer(await server.newUrl());
  const wire = await faultyWire(url);
  const [hanging, other] = [await openStore(wire.url), await openStore(url)];
  const { doomed } = await failWithLocks(wire, 'hang', hanging.store, other.store);
  await pay(other.store, 'b', 'a');
  expect(await doomed).toBeInstanceOf(CommitFailed);
  expect(await contents(url)).toEqual({ 'purse:a': stored(1), 'purse:b': stored(-1) });
});

it('gives remedies for a self-signed certificate, and both work', async () => {
  const url = await server.newUrl();
  const ended = await (await openMachine()).spawn({ DATABASE_URL: `${url}?sslmode=require` }).exited;
  expectRefusal(ended, /self-signed certificate/, /sslmode=verify-full&sslrootcert=.*sslmode=no-verify/);
  await openStore(`${url}?sslmode=no-verify`);
  const byName = url.replace('127.0.0.1', 'localhost');
  expect(await inspectDatabase(`${byName}?sslmode=verify-full&sslrootcert=${server.certificate()}`)).toBe(0);
});

it('is inspected without being changed, and is new only once', async () => {
  const url = await server.newUrl();
  expect(await inspectDatabase(url)).toBeUndefined();
  const { database } = await openStore(url);
  await put(database, sampleRecords(3));
  expect([database.isNew, (await openStore(url)).database.isNew]).toEqual([true, false]);
  expect(await inspectDatabase(url)).toBe(3);
  await server.sql(url, `ALTER DATABASE ${url.split('/').at(-1)} SET default_transaction_read_only = on`);
  await expect(inspectDatabase(url)).rejects.toThrow(/is read-only/);
});

it('waits at the start for a server that has no connection to spare', async () => {
  const url = await server.newUrl();
  const name = url.split('/').at(-1);
  await server.sql(
    url,
    `CREATE ROLE elm LOGIN PASSWORD 'secret' CONNECTION LIMIT 0; ALTER DATABASE ${name} OWNER TO elm`,
  );
  const bot = (await openMachine()).spawn({ DATABASE_URL: url.replace(/oak:.*@/, 'elm:secret@') });
  await bot.until(/Waiting for the database.*too many connections/);
  await server.sql(url, 'ALTER ROLE elm CONNECTION LIMIT -1');
  const [, named] = await bot.until(/Saves are kept in (\S+), which is new/);
  expect(named).toBe(url.split('@').at(-1));
});
