import { ChannelType } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { SPAWN_LIFE } from '../../src/engine/server/server.ts';
import { createChatCounter } from '../../src/game/server/spawns.ts';
import { damage } from '../support/damage.ts';
import { catchOne, guesses, rightGuess, wrongGuess } from '../support/moves.ts';
import { button, isPrivate, selects, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';

async function server(options) {
  const calls = { commits: 0, keys: [] };
  const wrapDatabase = (database) => ({
    ...database,
    read(keys) {
      calls.keys.push(...keys);
      return database.read(keys);
    },
    commit(commit) {
      calls.commits += Number(commit.writes.size > 0);
      return database.commit(commit);
    },
  });
  const table = await openTable({ ...options, parts: { wrapDatabase } });
  const [boss, ash, misty] = [
    table.player({ manager: true }),
    table.player({ name: 'Ash' }),
    table.player({ name: 'Misty' }),
  ];
  return {
    table,
    calls,
    boss,
    ash,
    misty,
    ...table.discord.channels,
    settings: (await boss.command('settings')).message,
  };
}

async function withSpawns(options) {
  const scene = await server(options);
  const { table, boss, ash, misty, general, settings } = scene;
  await boss.choose(settings, [general], /Spawn channels/);
  await boss.choose(settings, ['often'], /How often/);
  const spawns = () => table.discord.messagesIn(general).filter((message) => guesses(message).length > 0);
  let said = 0;
  const chat = (count) => Array.from({ length: count }, () => [ash, misty][said++ % 2].say());
  async function bringOneOut() {
    const before = spawns().length;
    chat(5);
    await expect.poll(spawns).toHaveLength(before + 1);
    return spawns().at(-1);
  }
  return { ...scene, chat, bringOneOut };
}

describe('/settings', () => {
  test('Manage Server is checked on the command and again on every press', async () => {
    const { table, boss, ash, settings } = await server();
    const demoted = table.player({ id: boss.id });
    for (const { message } of [await ash.command('settings'), await demoted.choose(settings, ['private'], /Who sees/)])
      expect(text(message)).toContain('Manage Server');
    expect(isPrivate((await ash.command('search')).message)).toBe(false);
  });

  test('the game keeps to its channels, for old buttons too, and replies can be private', async () => {
    const { boss, ash, misty, safari, settings } = await server();
    const { message } = await ash.command('search');
    await boss.choose(settings, [safari], /Game channels/);
    await boss.choose(settings, ['private'], /Who sees/);
    for (const outcome of [await ash.command('search'), await ash.press(message, rightGuess(message))])
      expect(text(outcome.message)).toContain(`<#${safari}>`);
    expect(text((await ash.command('help')).message)).toContain('How to play');
    const [search, trade] = [
      await ash.in(safari).command('search'),
      await ash.in(safari).command('trade', { trainer: misty }),
    ];
    expect([isPrivate(search.message), guesses(search.message).length, isPrivate(trade.message)]).toEqual([
      true,
      3,
      false,
    ]);
  });

  test('forums and voice channels can be chosen as game channels', async () => {
    const { settings } = await server();
    const wanted = [ChannelType.GuildText, ChannelType.GuildForum, ChannelType.GuildVoice];
    expect(selects(settings)[0].channel_types).toEqual(expect.arrayContaining(wanted));
  });

  test('with no bot member it says that spawns cannot come, and gives the invite link', async () => {
    const { table, boss, settings } = await server();
    expect(text(settings)).not.toContain('cannot come');
    table.discord.changeGuild({ install: 'commands-only' });
    const shown = text((await boss.command('settings')).message);
    expect(shown).toContain('Spawns cannot come');
    expect(shown.match(/\((https:.+)\)/)[1]).toBe(table.game.inviteLink);
  });

  test('a press that changes nothing says why', async () => {
    const { table, boss, general, settings } = await withSpawns();
    const repeated = await boss.choose(settings, ['often'], /How often/);
    await expect.poll(() => repeated.followUps.map(text)).toEqual([expect.stringContaining('like that already')]);
    table.discord.forbidChannel(general);
    const retried = await boss.press((await boss.command('settings')).message, 'Try again');
    await expect.poll(() => retried.followUps.map(text)).toEqual([expect.stringContaining('still missing')]);
  });

  test('unreadable ones are logged once, however much chat there is, and can be set again', async () => {
    const { table, boss, ash, general, chat, bringOneOut } = await withSpawns({ expectErrors: true });
    await damage(table, 'settings:%');
    chat(20);
    expect(text((await ash.command('search')).message)).toContain('A manager can mend that');
    const { message } = await boss.press((await boss.command('settings')).message, 'Mend');
    expect(guesses((await ash.command('search')).message)).toHaveLength(3);
    expect(text(message)).toContain('spawns are off');
    await boss.choose(message, [general], /Spawn channels/);
    await boss.choose(message, ['often'], /How often/);
    await bringOneOut();
    expect(table.logs.filter(({ err }) => err?.message.includes('settings:'))).toHaveLength(1);
    await table.stop();
    const setAside = (await rowsOf(table.databasePath)).find(({ key }) => key.startsWith('damaged:settings:'));
    expect(setAside.value).toContain('garbage');
  });
});

describe('spawns', () => {
  test('chat reads the settings once, and notices a change at once', async () => {
    const { table, calls, boss, general, settings } = await server();
    const hear = createChatCounter(table.game);
    const chat = (count) =>
      Promise.all(
        Array.from({ length: count }, (_, at) =>
          hear({ serverId: table.discord.guildId, channelId: general, speakerId: `${at}` }),
        ),
      );
    calls.keys.length = 0;
    await chat(100);
    await chat(100);
    expect(calls.keys).toHaveLength(1);
    await boss.choose(settings, [general], /Spawn channels/);
    expect((await chat(15)).filter(Boolean)).toHaveLength(1);
  });

  test('an unreadable one is gone, and the next takes its place', async () => {
    const { table, ash, bringOneOut } = await withSpawns({ expectErrors: true });
    const lost = await bringOneOut();
    await damage(table, 'spawn:%');
    expect(text((await ash.press(lost, rightGuess(lost))).message)).toContain('Too late');
    const next = await bringOneOut();
    const { message } = await ash.press(next, rightGuess(next));
    expect(text(message)).toContain('Ash caught');
    expect(button(message, 'Home')).toBeDefined();
    expect(table.logs.filter(({ err }) => err?.message.includes('spawn:'))).toHaveLength(1);
  });

  test('one that came while the clock was far ahead holds up no other, and its guess is forgotten', async () => {
    const { table, ash, bringOneOut } = await withSpawns();
    table.world.pass(400 * DAY);
    const early = await bringOneOut();
    await ash.press(early, wrongGuess(early));
    table.world.pass(-400 * DAY);
    const next = await bringOneOut();
    await ash.press(next, rightGuess(next));
    expect(Object.values((await table.save(ash)).trainer.spawnGuesses)).toEqual([table.world.now() + SPAWN_LIFE]);
  });

  test('they are off until turned on, counting writes nothing, and spam counts for little', async () => {
    const { table, calls, general, safari } = await withSpawns();
    const hear = createChatCounter(table.game);
    async function messagesUntilSpawn(channelId, speakerOf) {
      for (let count = 1; count <= 500; count++) {
        table.world.pass(1000);
        if (await hear({ serverId: table.discord.guildId, channelId, speakerId: speakerOf(count) })) return count;
      }
      return 'none';
    }
    calls.commits = 0;
    expect(await messagesUntilSpawn(safari, (count) => `${count % 2}`)).toBe('none');
    expect(await messagesUntilSpawn(general, (count) => `${count % 2}`)).toBe(5);
    expect(
      await messagesUntilSpawn(general, (count) => `${count % 2}`),
      'while the last is still out',
    ).toBeGreaterThanOrEqual(SPAWN_LIFE / 1000);
    table.world.pass(SPAWN_LIFE);
    expect(await messagesUntilSpawn(general, () => 'spammer')).toBe(161);
    expect(calls.commits).toBe(3);
  });

  test('bots do not count', async () => {
    const { table, calls, ash } = await withSpawns();
    const bots = [table.player({ bot: true }), table.player({ bot: true })];
    calls.commits = 0;
    for (let message = 0; message < 20; message++) bots[message % 2].say();
    await ash.command('help');
    await table.stop();
    expect(calls.commits).toBe(0);
  });

  test('a miss is private and final, and the first right answer takes it', async () => {
    const { table, ash, misty, boss, bringOneOut } = await withSpawns();
    const spawn = await bringOneOut();
    expect(isPrivate((await ash.press(spawn, wrongGuess(spawn))).message)).toBe(true);
    expect(text((await ash.press(spawn, rightGuess(spawn))).message)).toContain('one guess');
    await table.restart();
    const race = await Promise.all([misty, boss, misty].map((player) => player.press(spawn, rightGuess(spawn))));
    expect(race.filter(({ updated }) => updated)).toHaveLength(1);
    expect((await Promise.all([ash, misty, boss].map(table.save))).flatMap(({ pokemon }) => pokemon)).toHaveLength(1);
  });

  test('one that nobody takes leaves', async () => {
    const { table, ash, bringOneOut } = await withSpawns();
    const spawn = await bringOneOut();
    table.world.pass(SPAWN_LIFE);
    expect(text((await ash.press(spawn, rightGuess(spawn))).message)).toContain('Too late');
  });

  test('one that nobody takes loses its numbers unasked, and a catch stays on show', async () => {
    const { table, ash, general, bringOneOut } = await withSpawns();
    const shown = ({ id }) => table.discord.messagesIn(general).find((message) => message.id === id);
    async function numbersAfter(spawn, milliseconds) {
      table.world.pass(milliseconds);
      await table.runUpkeep();
      return shown(spawn)
        .components.flatMap((row) => row.components)
        .filter(({ label }) => label.startsWith('#'));
    }
    const ignored = await bringOneOut();
    expect(await numbersAfter(ignored, SPAWN_LIFE - 1)).toHaveLength(3);
    expect(await numbersAfter(ignored, 10_000)).toEqual([]);

    const caught = await bringOneOut();
    await ash.press(caught, rightGuess(caught));
    await numbersAfter(caught, SPAWN_LIFE + 10_000);
    expect(text(shown(caught))).toContain('caught');
  });

  test('a missing permission is shown in /settings, and tried again only when a manager says so', async () => {
    const { table, boss, general, chat, bringOneOut } = await withSpawns();
    const shown = async () => (await boss.command('settings')).message;
    const posts = () => table.discord.requests.filter(({ path }) => path.includes('/channels/'));
    table.discord.forbidChannel(general);
    chat(5);
    // The spawn is tried with its picture, and then without.
    await expect.poll(posts).toHaveLength(2);
    await table.restart();
    table.world.pass(SPAWN_LIFE);
    chat(30);
    const paused = await shown();
    expect(text(paused)).toContain('missing a permission');
    await table.restart();
    expect(posts()).toHaveLength(2);
    table.discord.forbidChannel(general, false);
    await boss.press(paused, 'Try again');
    await bringOneOut();
  });

  test('problems that came about while the bot was down are shown before anyone chats', async () => {
    const { table, boss, ash, general, safari, settings } = await withSpawns();
    await boss.choose(settings, [safari], /Game channels/);
    await table.stop();
    table.discord.forbidChannel(general);
    table.discord.deleteChannel(safari);
    await table.restart();
    expect(guesses((await ash.command('search')).message)).toHaveLength(3);
    expect(text((await boss.command('settings')).message)).toMatch(/was deleted.*missing a permission/s);
  });

  test('a deleted channel is shown in /settings', async () => {
    const { table, boss, general, safari } = await withSpawns();
    table.discord.deleteChannel(general);
    await expect
      .poll(async () => text((await boss.in(safari).command('settings')).message))
      .toMatch(/was deleted.*spawns are off/s);
  });
});

test("/leaderboard gives the asker's own place without reading anybody else's save, and follows play in DMs", async () => {
  const { table, calls, ash } = await server();
  for (let rival = 0; rival < 30; rival++) {
    const player = table.player({ name: `Rival ${rival}` });
    await table.give(player, ...Array.from({ length: 1 + (rival % 3) }, (_, at) => ({ number: 900 + at })));
    if (rival < 27) await player.command('profile');
  }
  await catchOne(ash);
  calls.keys.length = 0;
  expect(text((await ash.command('leaderboard')).message)).toContain('**no. 19** of 28');
  const trainersRead = calls.keys.filter((key) => key.startsWith('trainer:'));
  expect(trainersRead).toEqual([`trainer:${ash.id}`]);
  await table.give(ash, { number: 900 }, { number: 901 }, { number: 902 });
  expect(text((await ash.command('leaderboard')).message)).toContain('🥇 **Ash** · 4 species');
});

test('a crowd that waits for one reading of a board leaves the slots to other players', async () => {
  const reading = { begun: 0 };
  const held = new Promise((resolve) => {
    reading.finish = resolve;
  });
  const wrapDatabase = (database) => ({
    ...database,
    async read(keys) {
      if (keys[0].startsWith('board:')) await held;
      if (keys[0].startsWith('departures:')) reading.begun++;
      return database.read(keys);
    },
  });
  const queue = { running: 2, waiting: 10, longestWaitMs: 1000 };
  const table = await openTable({ parts: { wrapDatabase, queue } });
  onTestFinished(reading.finish);
  const asked = Array.from({ length: 5 }, () => table.player().command('leaderboard'));
  await expect.poll(() => reading.begun).toBe(5);
  expect(guesses((await table.player().command('search')).message)).toHaveLength(3);
  reading.finish();
  for (const { message } of await Promise.all(asked)) expect(text(message)).toContain('Nobody is on this board');
});
