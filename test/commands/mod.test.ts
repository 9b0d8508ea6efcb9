import { describe, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '../../src/engine/calendar.ts';
import { wordFinder } from '../../src/game/policy/word-filter.ts';
import { askAboutDeletion, deleteAccount } from '../../src/game/profile/account.ts';
import { createChatCounter } from '../../src/game/server/spawns.ts';
import { countServerUsage, readServerUsage, saveServerUsage } from '../../src/game/usage/server-usage.ts';
import { ownerId } from '../../src/playground/stand-in/world.ts';
import { routesOf } from '../../src/routes.ts';
import { parseControl } from '../../src/screens/control-id.ts';
import { moderations } from '../../src/store/records/policy.ts';
import { actionLogs } from '../../src/store/records/powers.ts';
import { serverUsages } from '../../src/store/records/usage.ts';
import { makeNewer } from '../support/damage.ts';
import { memoryGame } from '../support/memory-game.ts';
import { buryStones } from '../support/mod.ts';
import { rightGuess } from '../support/moves.ts';
import { button, buttons, isPrivate, selects, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
import { openTable } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

const GUILDS = [
  { name: 'Home', channels: ['general', 'safari'] },
  { name: 'Away', channels: ['away'] },
];
const BARRED = /barred you from playing here/;

async function openServer(parts?) {
  const table = await openTable({ standIn: { guilds: GUILDS }, parts });
  const [home, away] = table.discord.guilds;
  const manager = table.player({ name: 'Oak', manager: true });
  const [ash, misty] = [table.player({ name: 'Ash' }), table.player({ name: 'Misty' })];
  const [pikachu] = await table.give(ash, { number: 25, nickname: 'Sparky' });
  await table.give(misty, { number: 120, nickname: 'Twinkle' });
  return { table, manager, ash, misty, pikachu, serverId: home.id, away: away.channels[0].id };
}

const said = async (outcome) => text((await outcome).message);

const noteAppears = ({ discord }, words) =>
  vi.waitUntil(() => discord.messages().some((one) => text(one).includes(words)), 10_000);

async function deleteAccountOf(table, player) {
  const visit = visitBy(table.game, player);
  await deleteAccount(visit, (await askAboutDeletion(visit)).question);
}

describe('who may use /mod', () => {
  /** Every subcommand, press and autocomplete, each ready for any player to try. */
  async function everyGesture({ table, manager, ash, misty, serverId }) {
    await buryStones(table, ash, ...Array.from({ length: 5 }, () => ({ name: 'Ash', epitaph: 'Rude' })));
    await manager.command('mod bar', { member: misty });
    for (const word of ['aa', 'bb', 'cc']) await manager.command('mod filter', { add: word });
    const feature = (await manager.command('mod feature', { type: 'water' })).message;
    const log = (await manager.command('mod log')).message;
    const stones = (await manager.command('mod tombstones')).message;
    const stoneId = selects(stones)[0].options[0].value;
    const question = (await manager.choose((await manager.command('mod tombstones')).message, [stoneId])).message;
    await makeNewer(table, moderations, serverId);
    const damage = (await manager.command('mod log')).message;
    expect(table.logs.splice(0).filter(({ level }) => level === 'error')).toHaveLength(1);

    // The control is made out to whoever presses it, as for somebody who was a manager when it was drawn.
    const press = (control, values?) => ({
      name: `press ${parseControl(control.custom_id).verb}`,
      async use(player) {
        const { message } = await player.command('help');
        const own = { ...control, custom_id: control.custom_id.replace(manager.id, player.id) };
        return values ? player.choose(message, values(player), own) : player.press(message, own);
      },
    });
    const command = (name, options?) => ({ name, use: (player) => player.command(`mod ${name}`, options) });
    const suggest = (name, option) => ({
      name: `suggest ${option}`,
      use: (player) => player.suggest(`mod ${name}`, option, { [option]: '' }),
    });
    return [
      press(button(damage, 'Mend')),
      press(button(log, /Next/)),
      press(selects(log)[0], ({ channelId }) => [channelId]),
      press(button(stones, /Next/)),
      press(selects(stones)[0], () => [stoneId]),
      press(button(question, 'Remove')),
      press(button(feature, 'End it now')),
      suggest('filter', 'remove'),
      suggest('feature', 'type'),
      command('bar', { member: ash }),
      command('unbar', { member: misty }),
      command('boards', { member: ash, show: false }),
      command('names', { member: ash, show: false }),
      command('member', { member: ash }),
      command('tombstones'),
      command('filter', { add: 'rude' }),
      command('feature', { type: 'fire' }),
      command('activity'),
      command('log'),
    ];
  }

  test('a manager can use all of it, and each action is logged in the commit that makes it', async () => {
    const commits = [];
    const wrapDatabase = (database) => ({
      ...database,
      commit(commit) {
        if (commit.writes.size > 0) commits.push([...commit.writes.keys()].map((key) => key.split(':')[0]));
        return database.commit(commit);
      },
    });
    const server = await openServer({ wrapDatabase });
    const gestures = await everyGesture(server);
    const modCommand = routesOf(server.table.game).commands.find(({ definition }) => definition.name === 'mod');
    const subcommands = modCommand.definition.toJSON().options;
    const completed = subcommands.flatMap(({ options = [] }) => options.filter((option) => option.autocomplete));
    const all = [
      ...subcommands.map(({ name }) => name),
      ...Object.keys(modCommand.presses).map((verb) => `press ${verb}`),
      ...completed.map(({ name }) => `suggest ${name}`),
    ];
    expect(gestures.map(({ name }) => name).sort()).toEqual(all.sort());

    commits.length = 0;
    for (const { name, use } of gestures) {
      const { message, choices } = await use(server.manager);
      if (choices) expect(choices, name).not.toEqual([]);
      else expect(message.embeds.length > 0 && isPrivate(message), name).toBe(true);
    }
    expect(commits).toHaveLength(10);
    for (const kinds of commits) {
      expect(kinds).toContain('actions');
      expect(kinds.filter((kind) => !/^(moderation|damaged|graveyard|action.*)$/.test(kind))).toEqual([]);
    }
    const [latest] = await server.table.game.store.peek(actionLogs, server.serverId);
    expect(latest).toMatchObject({
      by: { id: server.manager.id },
      at: server.table.world.now(),
      deed: { type: 'Fire' },
    });
  });

  test.each([
    ['a plain member', {}],
    ['the host, without Manage Server', { id: ownerId }],
  ])('%s can use none of it', async (_, who) => {
    const server = await openServer();
    const gestures = await everyGesture(server);
    const before = await rowsOf(server.table.databasePath);
    for (const { name, use } of gestures) {
      const { message, choices } = await use(server.table.player(who));
      if (choices) expect(choices, name).toEqual([]);
      else expect(text(message), name).toContain('**Manage Server**');
    }
    expect(await rowsOf(server.table.databasePath)).toEqual(before);
  });

  test("another server's manager has no power here, and what they do there neither changes nor shows this server", async () => {
    const server = await openServer();
    const { table, serverId, away } = server;
    const gestures = await everyGesture(server);
    const there = table.player({ manager: true, place: away });
    const ofThisServer = async () => (await rowsOf(table.databasePath)).filter(({ key }) => key.includes(serverId));
    const before = await ofThisServer();
    for (const { name, use } of gestures) {
      const here = await use(table.player({ id: there.id }));
      if (here.choices) expect(here.choices, name).toEqual([]);
      else expect(text(here.message), name).toContain('**Manage Server**');
      const { message, choices } = await use(there);
      expect(choices ? JSON.stringify(choices) : text(message), name).not.toMatch(/Oak|Rude|"aa"/);
    }
    expect(await ofThisServer()).toEqual(before);
    expect(await said(server.ash.command('search'))).not.toMatch(BARRED);
  });
});

describe('a barred member', () => {
  test('cannot play or join anything there, and can elsewhere and once it is lifted', async () => {
    const { table, manager, ash, misty, away } = await openServer();
    await turnOnSpawns(table, ash);
    const shared = [
      await chatUntilSpawn(table),
      (await misty.command('trade', { trainer: ash })).message,
      (await ash.command('search')).message,
      (await misty.press((await misty.command('raid')).message, /Start/)).message,
      (await misty.command('trail')).message,
    ];
    await manager.command('mod bar', { member: ash });
    const before = await rowsOf(table.databasePath);

    for (const message of shared) {
      const open = buttons(message).filter(({ custom_id }) => ['', ash.id].includes(parseControl(custom_id).owner));
      const waysOn = open.filter(({ label }) => label !== 'Cancel');
      expect(waysOn, text(message)).not.toEqual([]);
      for (const control of waysOn) expect(await said(ash.press(message, control))).toMatch(BARRED);
    }
    expect(await said(ash.command('search'))).toMatch(BARRED);
    expect((await ash.suggest('pokemon', 'pokemon', { pokemon: '' })).choices).toEqual([]);
    expect(await said(misty.command('duel', { trainer: ash }))).toContain('cannot play in this server');
    expect(await rowsOf(table.databasePath)).toEqual(before);

    expect(await said(ash.command('help'))).toContain('How to play');
    expect((await table.save(ash)).serverMarks).toMatchObject([{ marks: ['barred'] }]);
    expect(await said(ash.in(away).command('caught'))).toContain('Sparky');
    await manager.command('mod unbar', { member: ash });
    expect(await said(ash.command('caught'))).toContain('Sparky');
  });

  test('stays barred after deleting their account, which no row then names', async () => {
    const { table, manager, ash } = await openServer();
    await manager.command('mod bar', { member: ash, reason: 'Ash was rude' });
    await deleteAccountOf(table, ash);
    expect(await said(ash.command('search'))).toMatch(BARRED);
    expect(JSON.stringify(await rowsOf(table.databasePath))).not.toMatch(new RegExp(`${ash.id}|Ash`));
    expect(await said(manager.command('mod log'))).toContain('Barred a deleted account');
  });
});

test('a member who is off the boards stays off every one as they play, until they are put back', async () => {
  const { table, manager, ash, misty, away } = await openServer();
  await ash.command('profile');
  await manager.command('mod boards', { member: ash, show: false });
  const { message } = await ash.command('search');
  await ash.press(message, rightGuess(message));

  for (const board of ['pokedex', 'streak', 'week-species']) {
    expect(await said(misty.command('leaderboard', { board }))).not.toContain('Ash');
    expect(await said(ash.command('leaderboard', { board }))).not.toContain('Ash');
  }
  expect(await said(ash.command('leaderboard'))).toContain('taken you off');
  expect(await said(ash.in(away).command('leaderboard'))).toContain('Ash');
  expect(await said(manager.command('mod boards', { member: ash, show: false }))).toContain('Nothing changed');
  await manager.command('mod boards', { member: ash, show: true });
  expect(await said(misty.command('leaderboard', { board: 'streak' }))).toContain('Ash');
  expect((await table.save(ash)).serverMarks).toEqual([]);
});

describe("players' text", () => {
  test("a hidden member's nicknames are kept, and shown elsewhere, and a partner's still show", async () => {
    const { table, manager, ash, misty, pikachu, away } = await openServer();
    await manager.command('mod names', { member: ash, show: false });
    for (const [one, other] of [
      [misty, ash],
      [ash, misty],
    ]) {
      const trade = JSON.stringify((await one.command('trade', { trainer: other })).message);
      expect(trade).toContain('Twinkle');
      expect(trade).not.toContain('Sparky');
    }
    const card = (await ash.command('pokemon', { pokemon: pikachu })).message;
    await ash.press(card, /Favourite/);
    expect(JSON.stringify(await table.save(ash))).toContain('Sparky');
    await ash.submit(await ash.press((await ash.command('pokemon', { pokemon: pikachu })).message, 'Nickname'), {
      nickname: 'Volt',
    });
    await noteAppears(table, 'hidden the names');
    expect(await said(ash.in(away).command('caught'))).toContain('Volt');
  });

  test('a filtered word is refused in a form, and not shown if it was saved elsewhere', async () => {
    const { manager, ash, pikachu, away } = await openServer();
    await manager.command('mod filter', { add: 'Crème, other' });
    async function rename(player) {
      const card = (await player.command('pokemon', { pokemon: pikachu })).message;
      return said(player.submit(await player.press(card, 'Nickname'), { nickname: 'C r e.ME' }));
    }
    expect(await rename(ash)).toContain('does not allow');
    expect(await said(ash.command('caught'))).toContain('Sparky');
    expect(await rename(ash.in(away))).toContain('C r e');
    expect(await said(ash.command('caught'))).not.toContain('C r e');
    await manager.command('mod filter', { remove: 'creme' });
    expect(await said(ash.command('caught'))).toContain('C r e');
    expect(await said(manager.command('mod filter', { add: '!!' }))).toContain('2 to 30 letters');
  });

  test('the filter sees through case, accents, spacing and styled letters', () => {
    const holdsWord = wordFinder(['rude', 'straße', 'バカ', '💩']);
    const caught = ['RÚDE', 'r u-d_e', 'ru\u200dde', 'ＲＵＤＥ', '𝐫𝐮𝐝𝐞', 'r⭐ude', 'so rude', 'STRASSE', 'ﾊﾞｶ', 'a💩'];
    expect(caught.filter((one) => !holdsWord(one))).toEqual([]);
    expect(['ride', 'so rudely', 'ハカ', '⭐', ''].filter(holdsWord)).toEqual([]);
  });

  test('a tombstone is removed once, after a question', async () => {
    const { table, manager, ash } = await openServer();
    await buryStones(table, ash, { name: 'Ash', epitaph: 'Kind' }, { name: 'Ash', epitaph: 'Rude' });
    const list = (await manager.command('mod tombstones')).message;
    const question = (await manager.choose(list, [selects(list)[0].options[0].value])).message;
    await manager.press(question, 'Remove');
    expect(await said(manager.press(question, 'Remove'))).toContain('not in this server any more');
    expect((await table.save(ash)).trail.tombstones).toMatchObject([{ epitaph: 'Kind' }]);
  });
});

test("a featured type takes its share of that server's spawns, until it ends", async () => {
  const { table, manager, ash, serverId } = await openServer();
  await turnOnSpawns(table, ash);
  await manager.choose((await manager.command('settings')).message, ['often'], /How often/);
  const hear = createChatCounter(table.game);
  async function shareOfGhosts() {
    const types = [];
    for (let speaker = 0; types.length < 80; speaker++) {
      table.world.pass(70_000);
      const spawn = await hear({ serverId, channelId: ash.channelId, speakerId: String(speaker) });
      if (spawn?.species) types.push(spawn.species.types);
    }
    return types.filter((own) => own.includes('Ghost')).length / types.length;
  }
  expect(await said(manager.command('mod feature', { type: 'cheese' }))).toContain('Choose a `type`');
  await manager.command('mod feature', { type: 'GHOST', hours: 24 });
  expect(await shareOfGhosts()).toBeGreaterThan(0.2);
  table.world.pass(24 * HOUR);
  expect(await shareOfGhosts()).toBeLessThan(0.1);

  await manager.command('mod feature', { type: 'ghost' });
  table.world.pass(-300 * DAY);
  expect(await said(manager.command('mod feature'))).toContain('No type is featured');
});

describe('activity', () => {
  test('counts players and moves in that server only, across a restart', async () => {
    const { table, manager, ash, misty, away } = await openServer();
    for (const player of [ash, ash, misty, misty.in(away)]) await player.command('search');
    await table.restart();
    table.world.pass(DAY);
    await ash.command('caught');
    const shown = await said(manager.command('mod activity'));
    expect(shown).toContain('2 players, 4 moves');
    expect(shown).toContain('`/search` · 3');
  });

  test("forgets its players' hashes after a week, even if nobody plays there again", async () => {
    const { table, ash } = await openServer();
    await ash.command('search');
    table.discord.skipTime(table.world.now() - Date.now());
    async function hashesAfter(days) {
      table.world.pass(days * DAY);
      table.discord.skipTime(days * DAY);
      await table.runUpkeep();
      const usage = await table.game.store.peek(serverUsages, table.discord.guildId);
      return usage.days.flatMap(({ sample }) => sample).length;
    }
    expect([await hashesAfter(6), await hashesAfter(1)]).toEqual([1, 0]);
  });

  test.each([
    [50, 0],
    [1000, 0],
    [2000, 0.06],
    [10_000, 0.06],
  ])('counts %i players exactly, or to within two standard errors', async (players, error) => {
    const game = memoryGame(1);
    for (let id = 0; id < players; id++)
      countServerUsage(game, { serverId: '1', channelId: '2' }, String(id), 'search');
    await saveServerUsage(game);
    const [today] = (await readServerUsage(game, '1')).days;
    expect(Math.abs(today.trainers / players - 1)).toBeLessThanOrEqual(error);
  });
});

test('actions are posted to the chosen channel without pings, and a failed post is reported and loses nothing', async () => {
  const { table, manager, ash } = await openServer();
  const { discord } = table;
  const { safari } = discord.channels;
  await manager.choose((await manager.command('mod log')).message, [safari]);
  await manager.command('mod bar', { member: ash, reason: '@everyone' });
  expect(discord.messagesIn(safari).map(text)).toEqual([
    expect.stringContaining('for the log'),
    expect.stringMatching(/Oak.*\nBarred \*\*Ash/),
  ]);
  expect(text(discord.messagesIn(safari)[1])).not.toContain('@everyone');

  discord.forbidChannel(safari);
  await manager.command('mod unbar', { member: ash });
  const log = await said(manager.command('mod log'));
  await noteAppears(table, 'could not be posted');
  expect(log).toContain('Let **Ash** play here again');
  expect(log).toContain('may be unable to post');
});
