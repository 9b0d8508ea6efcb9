import { expect, test } from 'vitest';
import { DAY, dayOf } from '../../src/engine/calendar.ts';
import { openLog } from '../../src/game/transfer/log.ts';
import { routesOf } from '../../src/routes.ts';
import { createSetup } from '../../src/setup.ts';
import { catchOne, pressAll } from '../support/moves.ts';
import { button, buttons, text } from '../support/player.ts';
import { questsOn } from '../support/progress.ts';
import { openTable, withBox } from '../support/table.ts';

const homeOf = async (player) => (await player.command('profile')).message;
const labels = (message) => buttons(message).map(({ label }) => label);
const stepOn = (home) => /👉 \*\*(.*)\*\*/.exec(text(home))[1];
const change = (table, player, fields) => table.as(player, async ({ trainer }) => Object.assign(trainer, fields));

/** Waits for a day with a quest for this deed, and leaves the trainer with only that one to do. */
async function leftWith(deed, ...box) {
  const { table, ash } = await withBox(...box);
  const today = () => questsOn({ day: 0, progress: {}, claimed: [], reached: 1 }, dayOf(table.world.now()));
  while (!today().some((quest) => quest.deed === deed)) table.world.pass(DAY);
  const others = today().filter((quest) => quest.deed !== deed);
  const progress = Object.fromEntries(others.map((quest) => [quest.deed, quest.goal]));
  const quests = { day: dayOf(table.world.now()), rank: 1, progress, claimed: Object.keys(progress) };
  await change(table, ash, { guesses: 20, badges: 1, quests });
  return { table, ash };
}

test('a newcomer meets the core commands and More…', async () => {
  const { ash } = await withBox();
  expect(labels(await homeOf(ash))).toEqual(['Search', 'Pokédex', 'My Pokémon', 'Transfer', 'Battle', 'More…']);
});

test('each mode that is on is introduced once, one a day', async () => {
  const table = await openTable({ env: { RAID: 'off' } });
  const ash = table.player();
  await change(table, ash, { catches: 999 });
  const introduced = [];
  for (let day = 0; day < 6; day++) {
    const home = await homeOf(ash);
    expect(text(await homeOf(ash))).toBe(text(home));
    introduced.push(/tried this\?\*\* `\/(\w+)/.exec(text(home))?.[1]);
    table.world.pass(DAY);
  }
  expect(introduced).toEqual(['shop', 'trail', 'daily', 'market', undefined, undefined]);
});

test('transfers are not suggested while a debt keeps them from counting, and Home says why', async () => {
  const { table, ash } = await leftWith('transfer', ...Array(9).fill({ number: 901 }));
  expect(stepOn(await homeOf(ash))).toMatch(/Transfer \d/);
  await table.as(ash, async (turn) => Object.assign(await openLog(turn), { questDebt: 3 }));
  const home = await homeOf(ash);
  expect(stepOn(home)).toBe('Search for another Pokémon.');
  expect(text(home)).toContain('Transfers do not count for now');
});

test('an evolution is suggested only when one can be made, and opens that card', async () => {
  const { table, ash } = await leftWith('evolve', { number: 19, candies: 9 }, { number: 20 });
  expect(stepOn(await homeOf(ash))).toBe('Search for another Pokémon.');
  await table.give(ash, { number: 19, candies: 1 });
  const home = await homeOf(ash);
  expect(stepOn(home)).toBe('Next: Evolve a Pokémon');
  expect(text(await pressAll(ash, home, 'Show one that can', 'Evolve'))).toContain('A quest is done');
});

test('a gym is not suggested to a team that would lose', async () => {
  const { table, ash } = await withBox(...Array(5).fill({ number: 10, cp: 10 }));
  await change(table, ash, { guesses: 20 });
  expect(stepOn(await homeOf(ash))).not.toContain('badge');
});

test('a search is not suggested past the daily cap', async () => {
  const ash = (await openTable({ env: { SEARCHES_PER_DAY: '1' } })).player();
  await catchOne(ash);
  expect(buttons(await homeOf(ash))[0].label).toBe('Battle');
});

test('the puzzle is a quest only for a regular who still has the attempt', async () => {
  const { table, ash } = await leftWith('daily', { number: 901 });
  const daily = { day: 0, rounds: null, streak: 0, bestStreak: 0, solved: 7 };
  expect(text(await homeOf(ash))).toContain('Finish a `/battle` (0/1)');
  await change(table, ash, { daily });
  expect(text(await homeOf(ash))).toContain('Finish the daily puzzle (0/1)');
  await change(table, ash, { daily: { ...daily, day: dayOf(table.world.now()) } });
  expect(text(await homeOf(ash))).toContain('Finish a `/battle` (0/1)');
});

test.each([
  ['pays once', [], 20],
  ['is not paid again', ['daily'], 0],
])('a puzzle quest that a newcomer finished before an upgrade %s', async (_, claimed, coins) => {
  const { table, ash } = await leftWith('daily', { number: 901 });
  await table.as(ash, async ({ trainer: { quests } }) => {
    Object.assign(quests.progress, { daily: 1, battle: 1 });
    quests.claimed.push(...claimed);
  });
  for (const _visit of [1, 2]) {
    const home = await homeOf(ash);
    if (button(home, /^Claim/)) await ash.press(home, /^Claim/);
  }
  expect((await table.save(ash)).wallet?.coins ?? 0).toBe(coins);
});

test("/host is registered for administrators and the bot's DM", () => {
  const { definition } = routesOf(createSetup()).commands.find((command) => command.definition.name === 'host');
  expect(definition).toMatchObject({ default_member_permissions: '8', contexts: [0, 1] });
});
