import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/cli/settings.ts';
import { exactFirst } from '../../src/content/names.ts';
import { SPAWN_LIFE } from '../../src/engine/server/server.ts';
import { editSearchLog } from '../../src/game/catching/search-log.ts';
import { createChatCounter } from '../../src/game/server/spawns.ts';
import { giveCoins } from '../support/give.ts';
import { hostOf } from '../support/host.ts';
import { list } from '../support/market.ts';
import { guesses, rightGuess } from '../support/moves.ts';
import { selects, text } from '../support/player.ts';
import { startRaid, storedRaid } from '../support/raids.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
import { openTable, withBox, withPair } from '../support/table.ts';

const strongTeam = [1, 4, 7, 10, 13].map((number) => ({ number, cp: 2000 }));

test('an exact name goes ahead of the rest, which keep their order', () => {
  expect(exactFirst(['darn it', 'darned', 'Darn'], 'darn', (word) => [word])).toEqual(['Darn', 'darn it', 'darned']);
});

test.each([
  ['host give', 'species'],
  ['host event', 'featured'],
  ['pokedex', 'species'],
  ['track', 'species'],
  ['caught', 'species'],
  ['transfer', 'species'],
  ['market', 'species'],
  ['market', 'sell'],
  ['shop', 'candy'],
  ['battle', 'team'],
])('/%s suggests Mew before Mewtwo for %s', async (command, option) => {
  const table = await openTable();
  const oak = hostOf(table);
  await table.give(oak, { number: 150, cp: 3000, nickname: 'Mewlin' }, { number: 151, cp: 100 });
  const { choices } = await oak.suggest(command, option, { [option]: 'Mew' });
  expect(choices[0].name).toMatch(/Mew\b/);
  expect(choices[1].name).toMatch(/Mewtwo|Mewlin/);
});

test.each([
  ['nickname', { cp: 10, nickname: 'Zap' }],
  ['powered this one up', { cp: 10, powerUps: 1 }],
  ['on your team', { cp: 3000 }],
])('the menu and the command both ask before a transfer, and say "%s"', async (warning, traits) => {
  const { table, ash } = await withBox({ number: 25, ...traits }, ...strongTeam);
  expect(text((await ash.command('transfer', { species: '25', cp: traits.cp })).message)).toContain(warning);
  const { message } = await ash.command('transfer', { species: '25' });
  const question = (await ash.choose(message, [selects(message)[0].options[0].value])).message;
  expect(text(question)).toContain(warning);
  expect((await table.save(ash)).trainer.transferred).toBe(0);
  await ash.press(question, /Transfer/);
  expect((await table.save(ash)).trainer.transferred).toBe(1);
});

test('a relative time follows a label and ends its clause, so no verb has the wrong tense once it has passed', () => {
  const files = readdirSync('data/locales', { recursive: true }).filter((file) => /^[^/]+\/[^/]+\.json$/.test(file));
  const messages = files.flatMap((file) => Object.values(JSON.parse(readFileSync(`data/locales/${file}`, 'utf8'))));
  const timed = messages.filter((message) => /\{(when|ends)\}/.test(message));
  expect(timed.length).toBeGreaterThan(8 * 25);
  expect(timed.filter((message) => !/(: |：)\{(when|ends)\}([.。]|$)/.test(message))).toEqual([]);
});

test('the usual cooldown is shorter than an ordinary round of 1.5 seconds', () => {
  expect(readSettings([{}]).searchCooldownSeconds).toBeLessThanOrEqual(1);
});

test('points from a longer meter fill a shorter one and no more', async () => {
  const { table, ash } = await withBox({ number: 25 });
  await table.as(ash, async (turn) => Object.assign((await editSearchLog(turn)).tracking, { points: 48 }));
  expect(text((await ash.command('track', { species: 'Pidgey' })).message)).toContain('45/45');
});

test('a feature says which one it replaced', async () => {
  const manager = (await openTable()).player({ manager: true });
  expect((await manager.command('mod feature', { type: 'fire' })).message.content).not.toContain('replaced');
  const { message } = await manager.command('mod feature', { type: 'water' });
  expect(message.content).toContain('It replaced the feature of the **Fire** type.');
});

test('a Coins form that is sent twice has counted', async () => {
  const { table, ash, misty } = await withPair([{ number: 25 }], [{ number: 1 }]);
  await giveCoins(table, ash, 50);
  const form = await ash.press((await ash.command('trade', { trainer: misty })).message, 'Coins');
  await ash.submit(form, { coins: '20' });
  expect(text((await ash.submit(form, { coins: '20' })).message)).toContain('20 coins');
  expect(table.discord.messages().map(text).join()).not.toContain('did not count');
});

test('a long offer keeps nicknames, and says in words which are shiny', async () => {
  const held = [{ number: 25, nickname: 'Zap', shiny: true }, ...strongTeam];
  const { ash, misty, ashIds } = await withPair(held, [{ number: 1 }]);
  const { message } = await ash.command('trade', { trainer: misty });
  const values = selects(message)[0].options.map(({ value }) => value);
  expect(values).toHaveLength(ashIds.length);
  expect(text((await ash.choose(message, values)).message)).toMatch(/Zap \(Pikachu\).*✨\sShiny/);
});

test('a listing that is taken back has its place on the team again', async () => {
  const { table, ash, ids } = await withBox(...strongTeam);
  await table.as(ash, async ({ trainer }) => Object.assign(trainer, { team: [...ids] }));
  const stall = await list(ash, ids[1], 40);
  expect((await table.save(ash)).trainer.team).toHaveLength(4);
  await ash.choose(stall, [selects(stall)[0].options[0].value]);
  expect((await table.save(ash)).trainer.team).toEqual(ids);
});

test('a press on a spawn whose time is up takes its numbers away', async () => {
  const { table, ash } = await withBox({ number: 25 });
  await turnOnSpawns(table, ash);
  const spawn = await chatUntilSpawn(table);
  table.world.pass(SPAWN_LIFE + 1);
  const { message } = await ash.press(spawn, rightGuess(spawn));
  expect(message.id).toBe(spawn.id);
  expect(guesses(message)).toEqual([]);
});

test("a host's event reaches spawns", async () => {
  const { table, ash } = await withBox({ number: 25 });
  await turnOnSpawns(table, ash);
  await hostOf(table).command('host event', { featured: 'Mew' });
  const hear = createChatCounter(table.game);
  const met = [];
  for (let speaker = 0; met.length < 60; speaker++) {
    const spawn = await hear({ serverId: table.discord.guildId, channelId: ash.channelId, speakerId: `${speaker}` });
    if (spawn) met.push(spawn.wild.number);
    if (spawn) table.world.pass(SPAWN_LIFE + 1);
    expect(speaker).toBeLessThan(5000);
  }
  expect(met.filter((number) => number === 151).length).toBeGreaterThan(7);
});

test("a raid's boss comes from the regions that are open to whoever starts it", async () => {
  const table = await openTable();
  const bossesOf = async (speciesCaught) => {
    const numbers = [];
    for (let raid = 0; raid < 6; raid++) {
      const player = table.player();
      await table.as(player, async ({ trainer }) => Object.assign(trainer, { speciesCaught, guesses: 1 }));
      await startRaid(player);
      numbers.push((await storedRaid(table)).boss.number);
      table.world.pass(3_600_000);
    }
    return Math.max(...numbers);
  };
  expect(await bossesOf(0)).toBeLessThanOrEqual(151);
  expect(await bossesOf(800)).toBeGreaterThan(151);
});
