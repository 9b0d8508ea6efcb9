import { expect, onTestFinished, test, vi } from 'vitest';
import { connectGateway } from '../../src/cli/connect.ts';
import { startUpkeep } from '../../src/discord/upkeep.ts';
import { DAY } from '../../src/engine/calendar.ts';
import { readLeaderboard } from '../../src/game/boards/leaderboard.ts';
import { leaderboardServers } from '../../src/game/boards/standings.ts';
import { takeOffBoards } from '../../src/game/mod/boards.ts';
import { eraseServer } from '../../src/game/mod/erase-server.ts';
import { play } from '../../src/game/play.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { wireGuild } from '../../src/playground/stand-in/wire.ts';
import { memoryGame } from '../support/memory-game.ts';
import { buryStones } from '../support/mod.ts';
import { query, rowsOf } from '../support/rows.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
import { openTable } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

const GUILDS = [
  { name: 'Home', channels: ['general', 'safari'] },
  { name: 'Away', channels: ['away'] },
];

/** A server with a record of every kind that a server has. */
async function busyServer(options) {
  const table = await openTable({ ...options, standIn: { guilds: GUILDS } });
  const { discord } = table;
  const [home, away] = discord.guilds;
  const ash = table.player({ name: 'Ash' });
  await table.give(ash, { number: 25 });
  const { manager } = await turnOnSpawns(table, ash);
  await ash.press((await ash.command('track')).message, /^Ping me/);
  await chatUntilSpawn(table);
  await ash.press((await ash.in(discord.channels.safari).command('raid')).message, /Start/);
  await buryStones(table, ash, { name: 'Ash', epitaph: null });
  await manager.command('mod filter', { add: 'rude' });
  const elsewhere = ash.in(away.channels[0].id);
  await elsewhere.command('profile');

  /** The kinds of record that name the server or one of its channels, after the bot has heard all that was sent. */
  async function kindsAfter(days) {
    discord.skipTime(days * DAY);
    await elsewhere.command('help');
    await table.runUpkeep();
    const ids = [home.id, ...home.channels.map(({ id }) => id)];
    const rows = (await rowsOf(table.databasePath)).filter(({ key, value }) =>
      ids.some((id) => (key + value).includes(id)),
    );
    return [...new Set(rows.map(({ key }) => key.split(':')[0]))];
  }
  const all = await kindsAfter(0);
  expect(all).toEqual(
    expect.arrayContaining([
      'settings',
      'standings',
      'graveyard',
      'spawn',
      'ping-list',
      'ping-servers',
      'raid',
      'moderation',
      'actions',
      'activity',
    ]),
  );
  return { table, discord, home, ash: elsewhere, all, kindsAfter };
}

/** The manager's own list of the logs that have named them. */
const LEFT = ['action-scopes'];

test("a server's records go 30 days after it removes the bot, and its trainers play on", async () => {
  const { table, discord, ash, all, kindsAfter } = await busyServer();
  discord.changeGuild({ install: 'none' });
  await kindsAfter(0);
  expect(await kindsAfter(29.9)).toEqual(all);
  expect(await kindsAfter(0.2)).toEqual(LEFT);
  expect(await table.as(ash, leaderboardServers)).toEqual([discord.guilds[1].id]);
  expect((await table.save(ash)).pokemon).toHaveLength(1);
});

test('they also go if it removed the bot while the bot was off', async () => {
  const { table, discord, kindsAfter } = await busyServer();
  await table.stop();
  discord.changeGuild({ install: 'none' });
  await table.restart();
  await kindsAfter(0);
  expect(await kindsAfter(31)).toEqual(LEFT);
});

test.each([
  ['before the bot kept a list of its servers', "DELETE FROM keyv WHERE key LIKE 'roster:%'"],
  ['and that list is damaged', "UPDATE keyv SET value = '{' WHERE key LIKE 'roster:%'"],
])('they also go if it removed the bot %s', async (_, sql) => {
  const { table, discord, all, kindsAfter } = await busyServer({ expectErrors: true });
  await table.stop();
  discord.changeGuild({ install: 'none' });
  await query(table.databasePath, sql);
  await table.restart();
  await kindsAfter(0);
  expect(await kindsAfter(29.9)).toEqual(all);
  expect(await kindsAfter(0.2)).toEqual(LEFT);
});

test('a server that was never seen with the bot keeps its records for as long as somebody plays there', async () => {
  const { table, discord, ash, all, kindsAfter } = await busyServer();
  await table.stop();
  discord.changeGuild({ install: 'none' });
  await query(table.databasePath, "DELETE FROM keyv WHERE key LIKE 'roster:%'");
  await table.restart();
  await kindsAfter(0);
  await ash.in('server').command('profile');
  await kindsAfter(20);
  expect(await kindsAfter(20)).toEqual(all);
  expect(await kindsAfter(11)).toEqual(LEFT);
});

test('adding the bot again stops the count, however briefly', async () => {
  const { discord, all, kindsAfter } = await busyServer();
  discord.changeGuild({ install: 'none' });
  await kindsAfter(0);
  await kindsAfter(20);
  discord.changeGuild({ install: 'member' });
  discord.changeGuild({ install: 'none' });
  expect(await kindsAfter(20)).toEqual(all);
  discord.changeGuild({ install: 'member' });
  expect(await kindsAfter(40)).toEqual(all);
});

test("neither an outage nor the host's clock erases anything", async () => {
  const { table, discord, home, all, kindsAfter } = await busyServer();
  discord.sendEvent('GUILD_DELETE', { id: home.id, unavailable: true });
  await kindsAfter(0);
  expect(await kindsAfter(40)).toEqual(all);

  discord.sendEvent('GUILD_CREATE', wireGuild(home));
  discord.changeGuild({ install: 'none' });
  await kindsAfter(0);
  table.world.pass(4000 * DAY);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 4000 * DAY);
  const before = await rowsOf(table.databasePath);
  await table.runUpkeep().finally(() => clock.mockRestore());
  expect(await rowsOf(table.databasePath)).toEqual(before);
});

test("a process erases only its own shard's servers", async () => {
  const discord = await startStandIn({ guilds: GUILDS });
  onTestFinished(discord.stop);
  const rows = new Map();
  const game = memoryGame(1, rows);
  async function runShard(id) {
    const connection = { token: discord.token, apiUrl: discord.apiUrl, shards: { count: 2, ids: [id] } };
    const client = await connectGateway(connection, game.log, () => {});
    const upkeep = startUpkeep(client, game);
    await upkeep.run();
    discord.skipTime(40 * DAY);
    await upkeep.run();
    await upkeep.stop();
    await client.destroy();
  }
  const [onShardOne] = discord.guilds;
  const isKept = () => [...rows.values()].join().includes(onShardOne.id);
  await runShard(1);
  discord.changeGuild({ install: 'none' });
  await runShard(0);
  expect(isKept()).toBe(true);
  await runShard(1);
  expect(isKept()).toBe(false);
});

const inServer = (game, id, serverId) => ({ ...visitBy(game, { id, name: id }), serverId });
const score = (visit, species) =>
  play(visit, async ({ trainer }) => Object.assign(trainer, { speciesCaught: species }));

test('a large board is erased in bounded commits', async () => {
  const rows = new Map();
  const game = memoryGame(1, rows);
  for (let id = 0; id < 1000; id++) await score(inServer(game, `t${id}`, '777000777'), 1);
  let before = new Map(rows);
  for await (const _ of eraseServer(game, '777000777')) {
    // A page of 25 trainers, each with a shared standing, and the board's own three records.
    expect([...before].filter(([key, row]) => rows.get(key) !== row).length).toBeLessThanOrEqual(53);
    before = new Map(rows);
  }
  expect([...rows].filter((row) => row.join().includes('777000777'))).toEqual([]);
});

test.each([1, 2, 3, 4, 6])("leaving any one of %i servers keeps the trainer's other boards right", async (count) => {
  const servers = Array.from({ length: count }, (_, at) => `s${at}`);
  for (const left of servers) {
    const game = memoryGame(1);
    for (const serverId of servers) await score(inServer(game, 'ash', serverId), 1);
    await score(inServer(game, 'ash', null), 2);
    await game.store.transact((tx) => takeOffBoards(game, tx, left, 'ash'));
    const listed = await play(inServer(game, 'ash', null), leaderboardServers);
    expect(listed).toEqual(servers.filter((id) => id !== left));
    for (const species of [2, 3]) {
      await score(inServer(game, 'ash', null), species);
      for (const serverId of servers) {
        const { top } = await readLeaderboard(inServer(game, 'misty', serverId), serverId, 'pokedex');
        expect(top.map((place) => place.score)).toEqual(serverId === left ? [] : [species]);
      }
    }
  }
});
