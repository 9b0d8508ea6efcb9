import { expect, test } from 'vitest';
import { SPAWN_LIFE } from '../../src/engine/server/server.ts';
import { startTracking } from '../../src/game/catching/tracking.ts';
import { askAboutDeletion, deleteAccount } from '../../src/game/profile/account.ts';
import { trainersToPing, updatePings } from '../../src/game/server/pings.ts';
import { manageSettings } from '../../src/game/server/settings.ts';
import { createChatCounter } from '../../src/game/server/spawns.ts';
import { hostOf } from '../support/host.ts';
import { memoryGame } from '../support/memory-game.ts';
import { button, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
import { openTable } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

const SPECIES = '701,Ant,Bug,Grass\n702,Bee,Bug,Grass\n703,Cod,Water,Fire';

async function withTrackers(...names) {
  const table = await openTable({ species: SPECIES });
  const players = names.map((name) => table.player({ name }));
  const { manager } = await turnOnSpawns(table, players[0]);
  for (const player of players)
    await player.press((await player.command('track', { species: 'Ant' })).message, /^Ping me/);

  /** The next spawn of this species. Those before it must ping nobody. */
  async function spawnOf(name) {
    for (;;) {
      table.world.pass(SPAWN_LIFE);
      const spawn = await chatUntilSpawn(table);
      if (spawn.embeds[0].title.includes(name)) return spawn;
      if (name === 'Ant') expect(spawn.pinged).toEqual([]);
    }
  }
  return { table, players, manager, spawnOf };
}

test('a spawn pings those who asked and track it, without its number, until they turn that off', async () => {
  const { table, players, spawnOf } = await withTrackers('Ash', 'Misty');
  const [ash, misty] = players;
  await table.player().command('track', { species: 'Ant' });
  const spawn = await spawnOf('Ant');
  expect(spawn.pinged).toEqual([ash.id, misty.id]);
  expect(spawn.content.replace(/<@\d+>/g, '')).not.toMatch(/\d/);
  expect((await table.save(ash)).pingServers).toEqual([table.discord.guildId]);

  const { message } = await ash.command('track');
  await ash.press(message, 'Stop pinging me');
  expect(button((await ash.press(message, 'Stop pinging me')).message, /^Ping me/)).toBeDefined();
  expect((await spawnOf('Ant')).pinged).toEqual([misty.id]);
  expect((await table.save(ash)).pingServers).toEqual([]);
});

test('nobody is pinged who is banned, barred or deleted, has stopped, or has caught it since', async () => {
  const { table, players, manager, spawnOf } = await withTrackers(...'ABCDEF');
  const [banned, barred, deleted, stopped, winner, waiting] = players;
  const first = await spawnOf('Ant');
  expect(first.pinged).toHaveLength(6);
  await winner.press(first, '#701');
  await hostOf(table).command('host ban', { trainer: banned, reason: 'Scripting' });
  await manager.command('mod bar', { member: barred });
  await stopped.press((await stopped.command('track')).message, 'Stop tracking');
  const visit = visitBy(table.game, deleted);
  await deleteAccount(visit, (await askAboutDeletion(visit)).question);
  expect((await spawnOf('Ant')).pinged).toEqual([waiting.id]);
  expect((await rowsOf(table.databasePath)).filter(({ key, value }) => (key + value).includes(deleted.id))).toEqual([]);
});

test('pings follow a quarry that is chosen elsewhere, unless it is known only by its number', async () => {
  const { players, spawnOf } = await withTrackers('Ash');
  const [ash] = players;
  const inPrivate = await ash.in('dm').command('track', { species: 'Bee' });
  expect(button(inPrivate.message, /ping/i)).toBeUndefined();
  expect((await spawnOf('Bee')).pinged).toEqual([ash.id]);
  expect(text((await ash.command('track', { species: '703' })).message)).toContain('No ping comes for this one');
  expect((await spawnOf('Cod')).pinged).toEqual([]);
});

test('no ping is offered where nothing spawns', async () => {
  const table = await openTable();
  expect(button((await table.player().command('track')).message, /ping/i)).toBeUndefined();
});

class Rows extends Map {
  read = [];
  get(key) {
    this.read.push(key);
    return super.get(key);
  }
}

async function crowdTracking(count) {
  const rows = new Rows();
  const game = memoryGame(1, rows);
  const inServer = (id) => ({
    ...visitBy(game, { id, name: id }),
    serverId: '9',
    botIsMember: true,
    manager: true,
    problemIn() {},
  });
  await manageSettings(inServer('1'), { spawnChannels: ['8'] });
  for (let id = 100; id < 100 + count; id++) {
    await startTracking(inServer(`${id}`), 'Pidgey');
    await updatePings(inServer(`${id}`), true);
  }
  return { rows, game, ping: (number) => trainersToPing({ game, serverId: '9' }, game.catalog.byNumber.get(number)) };
}

test('of thirty who track it ten are pinged, each about as often, and only theirs are read', async () => {
  const { rows, ping } = await crowdTracking(30);
  const times = {};
  for (let spawn = 0; spawn < 300; spawn++) {
    rows.read = [];
    const pinged = await ping(16);
    expect([new Set(pinged).size, rows.read.length]).toEqual([10, 1 + 3 * 10]);
    for (const id of pinged) times[id] = (times[id] ?? 0) + 1;
  }
  expect(Object.values(times).filter((count) => count > 70 && count < 130)).toHaveLength(30);
  rows.read = [];
  expect([await ping(19), rows.read]).toEqual([[], ['ping-list:9']]);
});

test('chat that spawns nothing reads nothing for pings', async () => {
  const { rows, game } = await crowdTracking(3);
  const hear = createChatCounter(game);
  rows.read = [];
  for (const speakerId of '12345') expect(await hear({ serverId: '9', channelId: '8', speakerId })).toBeUndefined();
  expect(rows.read).toEqual(['incense:8']);
});
