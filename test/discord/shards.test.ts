import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { connectGateway } from '../../src/cli/connect.ts';
import { learnedBy } from '../../src/discord/client.ts';
import { DAY } from '../../src/engine/calendar.ts';
import { readSettings } from '../../src/game/server/settings.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { wireGuild } from '../../src/playground/stand-in/wire.ts';
import { memoryGame } from '../support/memory-game.ts';
import { catchOne } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { openTable } from '../support/table.ts';
import { configure, watchVisits } from './servers.ts';

/** Discord's clock runs on for longer than a server's records are kept after it removes the bot. */
async function reviewTwice(table) {
  await table.runUpkeep();
  table.discord.skipTime(40 * DAY);
  await table.runUpkeep();
}

const repliesAtHome = async ({ game, discord }) => (await readSettings(game, discord.guildId)).replies;

async function connect(options) {
  const discord = await startStandIn(options);
  const client = await connectGateway({ token: discord.token, apiUrl: discord.apiUrl }, memoryGame(1).log, () => {});
  onTestFinished(async () => {
    await client.destroy();
    await discord.stop();
  });
  return { discord, client, ...learnedBy(client) };
}

test('a shard plays while another waits to log in, whose servers are not taken to have left', async () => {
  // The server is on shard 1, which must wait five seconds. DMs are on shard 0.
  const table = await openTable({ standIn: { shardCount: 2, maxConcurrency: 1 } });
  await configure(table, { replies: 'private' });
  expect(text((await catchOne(table.player({ place: 'dm' }))).message)).toContain('You caught');
  await reviewTwice(table);
  expect([await repliesAtHome(table), table.discord.connectedShards()]).toEqual(['private', [0]]);
});

test('a server that never arrives plays as one that has the bot, and is never erased', async () => {
  const table = await openTable({ standIn: { describeGuild() {} } });
  await configure(table, { replies: 'private' });
  await reviewTwice(table);
  expect(await repliesAtHome(table)).toBe('private');
  const visit = await watchVisits(table)();
  expect([visit.botIsMember, visit.problemIn(visit.channelId)]).toEqual([true, undefined]);
  expect(text((await catchOne(table.player())).message)).toContain('You caught');
});

test('a process is connected when all of its shards are, whether or not their servers have arrived', async () => {
  const waiting = await connect({ shardCount: 2, maxConcurrency: 1 });
  expect([waiting.connectedShards.has(0), waiting.connectedShards.hasAll()]).toEqual([true, false]);

  const { discord, connectedShards } = await connect({ shardCount: 2, describeGuild() {} });
  await connectedShards.all;
  expect(connectedShards.hasAll()).toBe(true);
  discord.dropGateway();
  await expect.poll(connectedShards.hasAll, { interval: 5 }).toBe(false);
  await expect.poll(connectedShards.hasAll, { timeout: 10_000 }).toBe(true);
});

test('each of many servers keeps its own permissions and their changes, and discord.js keeps none', async () => {
  const guilds = Array.from({ length: 150 }, () => ({ name: 'Town', channels: ['open', 'shut'] }));
  function describeGuild(guild) {
    guild.channels[1].forbidden = true;
    return wireGuild(guild);
  }
  const { discord, client, servers } = await connect({ guilds, describeGuild });
  const problems = () => discord.guilds.map(({ id, channels }) => channels.map((one) => servers.problemIn(id, one.id)));
  const expected = guilds.map(() => [undefined, 'no-permission']);
  await expect.poll(problems, { timeout: 10_000 }).toEqual(expected);

  const [first, second] = discord.guilds;
  const role = { id: first.id, permissions: `${Can.Administrator}` };
  discord.sendEvent('GUILD_ROLE_UPDATE', { guild_id: first.id, role });
  discord.sendEvent('CHANNEL_DELETE', { guild_id: second.id, id: second.channels[0].id });
  expected.splice(0, 2, [undefined, undefined], ['deleted', 'no-permission']);
  await expect.poll(problems).toEqual(expected);
  // By now the changed servers have been packed again.
  expect(problems()).toEqual(expected);
  expect([client.guilds.cache.size, client.channels.cache.size]).toEqual([0, 0]);
});
