// A running bot: signals, the gateway, the health check and metrics.
import { expect, it, onTestFinished } from 'vitest';
import { sqlitePathOf } from '../../src/store/address.ts';
import { AtomicSqlite } from '../../src/store/sqlite/file.ts';
import { sqlite } from '../store/sqlite-backend.ts';
import { contents } from '../store/suite.ts';
import { buttons, text } from '../support/player.ts';
import { openTable } from '../support/table.ts';
import { eventually, expectRefusal, freePort, openMachine } from './running.ts';

it('finishes the move under way at SIGTERM, and turns later ones away', async () => {
  const { databaseUrl, start, player } = await openMachine();
  const bot = await start();
  const [ash, misty] = [player(), player()];
  const { message } = await misty.command('search');
  // Holding the file's write lock keeps the move from being saved until the signal has arrived.
  const holder = new AtomicSqlite(sqlitePathOf(databaseUrl));
  onTestFinished(() => holder.disconnect());
  await holder.query('BEGIN IMMEDIATE');
  const underWay = ash.command('search');
  // Events arrive in order, so once this one is answered the search has begun.
  await misty.press(message, { ...buttons(message)[0], custom_id: 'needs-no-database' });

  bot.child.kill('SIGTERM');
  await bot.until(/Finishing the moves/);
  bot.child.kill('SIGTERM');
  expect(text((await misty.command('search')).message)).toContain('restarting');
  await holder.query('ROLLBACK');
  expect(text((await underWay).message)).toContain('A wild');
  expect((await bot.exited).code).toBe(0);
  expect(await contents(databaseUrl)).toHaveProperty([`trainer:${ash.id}`]);
});

it('resumes a dropped gateway, and answers what it missed', async () => {
  const { discord, start, player } = await openMachine();
  const port = await freePort();
  const bot = await start({ METRICS_PORT: port });
  const ash = player();
  discord.dropGateway();
  await ash.command('search');
  await bot.until(/The gateway connection resumed/);
  await eventually(async () => {
    const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    expect(metrics).toMatch(/^tallgrass_interactions_total\{action="\/search".* 1$/m);
  });
  expect(text((await ash.command('search')).message)).toContain('A wild');
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
});

it.each([
  [4004, /4004 AuthenticationFailed/, /Reset Token/],
  [4011, /4011 ShardingRequired/, /SHARD_COUNT/],
])('exits with the reason for the fatal close %i', async (code, cause, remedy) => {
  const { discord, start } = await openMachine();
  const bot = await start();
  discord.closeGateway(code);
  expectRefusal(await bot.exited, cause, remedy);
});

it('is unhealthy while Discord is away, and still stops when asked', async () => {
  const { discord, start } = await openMachine();
  const port = await freePort();
  const bot = await start({ METRICS_PORT: port });
  await discord.stop();
  await bot.until(/The gateway connection closed/);
  const health = await fetch(`http://127.0.0.1:${port}/health`);
  expect([health.status, await health.json()]).toEqual([503, { gateway: false, database: true }]);
  expect((await bot.stop()).code).toBe(0);
});

it('counts interactions under its own names, and notices a broken database', async () => {
  const { databaseUrl, start, spawn, player } = await openMachine();
  const port = await freePort();
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  await start({ METRICS_PORT: port });
  expectRefusal(await spawn({ METRICS_PORT: port }).exited, /EADDRINUSE.*127\.0\.0\.1/, /METRICS_PORT/);
  expect(await (await get('/health')).json()).toEqual({ gateway: true, database: true });
  expect((await get('/')).status).toBe(404);

  const ash = player();
  const { message } = await ash.command('search');
  await ash.press(message, { ...buttons(message)[0], custom_id: 'from-another-bot' });
  await ash.press(message, /^#/);
  await sqlite.sql(databaseUrl, 'ALTER TABLE keyv RENAME TO away');
  await player().command('search');
  expect((await get('/health')).status).toBe(503);
  await eventually(async () =>
    expect((await (await get('/metrics')).text()).match(/^tallgrass_\w+(total|count)\b.*/gm).sort()).toEqual([
      'tallgrass_commit_seconds_count{result="conflict"} 0',
      'tallgrass_commit_seconds_count{result="failed"} 0',
      // The first start saves its species and its packs, and then come the search and the catch.
      'tallgrass_commit_seconds_count{result="saved"} 4',
      expect.stringMatching(/^tallgrass_deferrals_total \d$/),
      'tallgrass_interaction_seconds_count 4',
      'tallgrass_interactions_total{action="/search",outcome="answered"} 1',
      'tallgrass_interactions_total{action="/search",outcome="failed"} 1',
      'tallgrass_interactions_total{action="search",outcome="answered"} 1',
      'tallgrass_interactions_total{action="unknown",outcome="answered"} 1',
    ]),
  );
});

it.each([
  ['damaged', '{"v":1,"value":{"id":7}}', /expected string/],
  ['newer', '{"v":99,"value":{}}', /newer Tallgrass/],
])('reports a %s trainer under a reference found in the log, while others play on', async (_, record, reason) => {
  const table = await openTable({ expectErrors: true });
  const [ash, misty] = [table.player(), table.player()];
  const url = `sqlite://${table.databasePath}`;
  await sqlite.sql(url, `INSERT INTO keyv VALUES ('trainer:${ash.id}', '${record}')`);
  const [, reference] = /left it untouched.*Reference: (\w+)/s.exec(text((await ash.command('search')).message));
  const { err } = table.logs.find((line) => line.reference === reference);
  expect(err.message).toContain(`trainer:${ash.id}`);
  expect(err.message).toMatch(reason);
  expect(text((await misty.command('search')).message)).toContain('A wild');
  expect((await contents(url))[`trainer:${ash.id}`]).toBe(record);
});
