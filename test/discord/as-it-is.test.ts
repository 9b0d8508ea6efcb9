// Installs, threads and limits that real servers have.
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { botPerson } from '../../src/playground/stand-in/world.ts';
import { serverSettings } from '../../src/store/records/server.ts';
import { hostOf } from '../support/host.ts';
import { buyCheapest, sellerOf } from '../support/market.ts';
import { attackToTheEnd, catchOne, guesses, pressAll, rightGuess } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { winRaid } from '../support/raids.ts';
import { openTable } from '../support/table.ts';
import { chatUntilSpawn, configure, watchVisits } from './servers.ts';

const canSearch = async (player) => guesses((await player.command('search')).message).length === 3;

describe('game channels', () => {
  test.each([
    ['text', 'thread'],
    ['text', 'private-thread'],
    ['forum', 'thread'],
  ])("a %s channel's %s follows it", async (kind, threadKind) => {
    const table = await openTable();
    const { discord } = table;
    const [chosen, other] = [discord.addChannel(kind), discord.addChannel(kind)];
    await configure(table, { playChannels: [chosen] });
    const inside = table.player({ place: discord.addChannel(threadKind, chosen) });
    const outside = table.player({ place: discord.addChannel(threadKind, other) });
    await table.restart();
    expect(text((await catchOne(inside)).message)).toContain('You caught');
    expect(text((await outside.command('search')).message)).toContain(`<#${chosen}>`);
  });

  test('voice chat can be a game channel, and its chat brings spawns', async () => {
    const table = await openTable();
    const voice = table.discord.addChannel('voice');
    await configure(table, { playChannels: [voice] });
    expect([await canSearch(table.player({ place: voice })), await canSearch(table.player())]).toEqual([true, false]);
    expect(guesses(await chatUntilSpawn(table, voice))).toHaveLength(3);
  });

  test('a server that removed the bot no longer confines a user install, but one with only the commands does', async () => {
    const table = await openTable();
    const ash = table.player();
    await configure(table, { playChannels: [table.discord.channels.safari], replies: 'private' });
    table.discord.changeGuild({ install: 'commands-only' });
    expect(await canSearch(ash)).toBe(false);
    table.discord.changeGuild({ install: 'none' });
    const { message } = await ash.command('search');
    expect([guesses(message).length, isPrivate(message)]).toEqual([3, false]);
    table.discord.changeGuild({ install: 'member' });
    expect(await canSearch(ash)).toBe(false);
  });
});

describe('what a visit knows', () => {
  test('whether the bot is a member, also when it was removed while disconnected', async () => {
    const table = await openTable();
    const visit = watchVisits(table);
    expect((await visit()).botIsMember).toBe(true);
    table.discord.closeGateway(4009);
    table.discord.changeGuild({ install: 'commands-only' });
    await expect.poll(table.discord.connectedShards).toEqual([0]);
    const away = await visit();
    expect([away.botIsMember, away.forcedPrivate, away.problemIn(away.channelId)]).toEqual([false, false, undefined]);
  });

  test("where the bot may post, as its roles and a channel's overwrites change", async () => {
    const table = await openTable();
    const { guildId: guild_id, channels, sendEvent } = table.discord;
    const visit = watchVisits(table);
    const problem = async () => (await visit()).problemIn(channels.safari);
    const role = (id, permissions) =>
      sendEvent('GUILD_ROLE_UPDATE', { guild_id, role: { id, permissions: `${permissions}` } });
    const allow = (id) => ({ id, allow: `${Can.ViewChannel}`, deny: '0' });
    const deny = (id) => ({ id, allow: '0', deny: `${Can.ViewChannel}` });
    const overwrite = (...permission_overwrites) =>
      sendEvent('CHANNEL_UPDATE', { id: channels.safari, type: 0, guild_id, permission_overwrites });

    role('1', 0n);
    role('2', 0n);
    overwrite(allow('1'), deny('2'), deny(guild_id));
    expect(await problem()).toBe('no-permission');
    sendEvent('GUILD_MEMBER_UPDATE', { guild_id, user: { id: botPerson.id }, roles: ['1', '2'] });
    expect(await problem()).toBeUndefined();
    overwrite(deny(botPerson.id), allow('1'));
    expect(await problem()).toBe('no-permission');
    role('2', Can.Administrator);
    expect(await problem()).toBeUndefined();
    sendEvent('GUILD_ROLE_DELETE', { guild_id, role_id: '2' });
    expect(await problem()).toBe('no-permission');
    table.discord.deleteChannel(channels.safari);
    expect(await problem()).toBe('deleted');
  });
});

describe('private replies', () => {
  test("a player's old public message plays on in private, and stays as it was", async () => {
    const table = await openTable();
    const ash = table.player();
    const { message } = await ash.command('search');
    await configure(table, { replies: 'private' });
    const caught = await ash.press(message, rightGuess(message));
    expect([caught.updated, isPrivate(caught.message)]).toEqual([false, true]);
    expect(text(caught.message)).toContain('You caught');
    expect(table.discord.message(message.id)).toBe(message);
    expect((await ash.press(caught.message, 'Search again')).updated).toBe(true);
  });

  test('a spawn and a trade stay public', async () => {
    const table = await openTable();
    const [ash, misty] = [table.player(), table.player()];
    await Promise.all([ash, misty].map((player) => table.give(player, { number: 1 }, { number: 4 })));
    await configure(table, { replies: 'private' });
    const spawn = await chatUntilSpawn(table);
    expect((await ash.press(spawn, rightGuess(spawn))).updated).toBe(true);
    const trade = await ash.command('trade', { trainer: misty });
    expect((await ash.press(trade.message, /Cancel/)).updated).toBe(true);
  });

  test('where Discord forces them, play goes on, and a trade or duel says that nobody else could see it', async () => {
    const table = await openTable();
    table.discord.changeGuild({ install: 'none', externalApps: false });
    const [ash, misty] = [table.player(), table.player()];
    const { message } = await catchOne(ash);
    expect([isPrivate(message), text(message)]).toEqual([true, expect.stringContaining('You caught')]);
    for (const name of ['trade', 'duel']) {
      expect(text((await ash.command(name, { trainer: misty })).message)).toContain('nobody else could see');
    }
  });
});

describe('forced private replies', () => {
  async function withForcedReplies() {
    const table = await openTable();
    table.discord.changeGuild({ install: 'none', externalApps: false });
    return { table, ash: table.player() };
  }

  test("the daily puzzle's Share says that nobody else could see it", async () => {
    const { ash } = await withForcedReplies();
    const end = await attackToTheEnd(ash, (await ash.command('daily')).message);
    expect(text(await pressAll(ash, end, 'Share'))).toContain('nobody else could see');
  });

  test('so does Show off, and it starts no wait for a post elsewhere', async () => {
    const { table, ash } = await withForcedReplies();
    await table.give(ash, { number: 150 });
    const showOff = async (player) =>
      pressAll(player, (await player.command('pokemon', { pokemon: 'Mewtwo' })).message, 'Show off');
    expect(text(await showOff(ash))).toContain('nobody else could see');
    expect(isPrivate(await showOff(ash.in('private')))).toBe(false);
  });

  test('the trail has no Join, and says why', async () => {
    const { ash } = await withForcedReplies();
    const { message } = await ash.command('trail');
    expect([button(message, /Join/), text(message)]).toEqual([undefined, expect.stringContaining('cannot join')]);
  });

  test('the market and /host work, and incense is not sold', async () => {
    const { table, ash } = await withForcedReplies();
    await sellerOf(table, { number: 25, price: 10 });
    await hostOf(table).command('host coins', { trainer: ash, amount: 1000 });
    await buyCheapest(ash, 25);
    expect((await table.save(ash)).pokemon).toMatchObject([{ number: 25 }]);
    expect(text(await pressAll(ash, (await ash.command('shop')).message, 'Incense'))).toContain('has none');
  });
});

test('a raid is won and collected where the commands are installed with no bot member', async () => {
  const table = await openTable();
  table.discord.changeGuild({ install: 'commands-only' });
  const [ash, misty] = [table.player(), table.player()];
  const victory = await winRaid(table, [ash, misty]);
  expect(isPrivate(victory)).toBe(false);
  expect(guesses(await pressAll(misty, victory, 'Collect reward'))).toHaveLength(3);
});

describe('refused uploads', () => {
  test('screens and spawns go out without their pictures, and an export says why it has no file', async () => {
    const table = await openTable();
    const ash = table.player();
    const { message: wild } = await ash.command('search');
    table.discord.changeGuild({ uploads: false });
    const { message: caught } = await ash.press(wild, rightGuess(wild));
    expect([wild.files.length, caught.files, caught.embeds.at(-1).image]).toEqual([1, [], undefined]);
    expect(text(caught)).toContain('You caught');
    expect(text((await ash.command('search')).message)).toContain('appeared');

    const spawn = await chatUntilSpawn(table);
    expect([spawn.files, guesses(spawn).length]).toEqual([[], 3]);
    expect((await table.game.store.peek(serverSettings, table.discord.guildId)).problems).toEqual({});

    const { message: note } = await ash.command('account export');
    expect([isPrivate(note), note.files, text(note)]).toEqual([true, [], expect.stringContaining('in a DM')]);
    expect((await table.save(ash.in('dm'))).pokemon).toHaveLength(1);
  });
});

test('a spawn whose request is retried is posted once', async () => {
  const table = await openTable();
  const { discord } = table;
  discord.stage({ failAfterPost: true });
  await chatUntilSpawn(table);
  const posts = () => discord.requests.filter(({ route }) => route === 'POST /channels/:id/messages');
  await expect.poll(() => posts().map(({ status }) => status)).toEqual([502, 200]);
  expect(discord.messages().filter(({ author }) => author.bot)).toHaveLength(1);
});
