// Deleting an account and starting afresh pays no prize again.

import { describe, expect, test } from 'vitest';
import { DAY, dayOf } from '../../src/engine/calendar.ts';
import { earnedIn } from '../../src/game/goals/earned.ts';
import { forgetOldDeletions } from '../../src/game/limits/deleted-accounts.ts';
import { play } from '../../src/game/play.ts';
import { damage } from '../support/damage.ts';
import { challenge, giveBadges, KANTO_WINNERS } from '../support/leagues.ts';
import { deleteAccount, pressAll } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { questsOn, raiseRank, recordDeed, weeklyQuestOn } from '../support/progress.ts';
import { query, rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';

const shown = async (player, command) => (await player.command(command)).message;
const claim = async (player) => pressAll(player, await shown(player, 'profile'), /^Claim/);

function finishQuests(table, player, catches) {
  return table.as(player, async ({ trainer: { quests }, now }) => {
    const day = dayOf(now);
    raiseRank(quests, catches);
    const all = [...questsOn(quests, day), weeklyQuestOn(quests, day)];
    for (const { deed, goal } of all.filter(Boolean)) recordDeed(quests, day, deed, goal);
  });
}

async function winBadge(table, player, badgesHeld) {
  await table.give(player, ...KANTO_WINNERS);
  if (badgesHeld > 0) await giveBadges(table, player, 'Kanto', badgesHeld);
  const lobby = await shown(player, 'gym');
  return [lobby, await challenge(player, lobby)];
}

/** How each prize is earned, giving the screens on the way, and what the trainer has for it besides what it pays. */
const PRIZES = {
  achievements: {
    coins: 150,
    async earn(table, ash) {
      await table.give(ash, { number: 150, shiny: true });
      return [await claim(ash)];
    },
    honour: ({ achievements }) => achievements.claimed,
  },
  'a badge': {
    coins: 20,
    earn: (table, ash) => winBadge(table, ash, 0),
    honour: ({ trainer }) => trainer.badges,
  },
  'a championship': {
    coins: 500,
    earn: (table, ash) => winBadge(table, ash, 8),
    honour: ({ trainer, leagues }) => [trainer.badges, leagues.hall.length],
  },
  'a diploma': {
    coins: 755,
    async earn(table, ash) {
      await table.give(ash, ...Array.from({ length: 151 }, (_, at) => ({ number: at + 1 })));
      return [await shown(ash, 'pokedex')];
    },
    honour: ({ searches }) => searches.finishedRegions,
  },
  "the day's and the week's quests": {
    coins: 160,
    async earn(table, ash) {
      await table.give(ash, { number: 1 });
      await finishQuests(table, ash, 50);
      return [await claim(ash)];
    },
    honour: ({ trainer: { quests } }) => [quests.claimed.length, quests.weekly.claimed],
  },
};

async function takings(table, player) {
  const { wallet, pokedex } = await table.save(player);
  return { coins: wallet?.coins ?? 0, candies: pokedex.reduce((sum, { candies }) => sum + candies, 0) };
}

async function afterEarning({ earn }, options) {
  const table = await openTable(options);
  const ash = table.player();
  await earn(table, ash);
  return { table, ash };
}

describe.each(Object.entries(PRIZES))('%s', (_, prize) => {
  test('can be earned again, and a second and a third cycle pay nothing and say so', async () => {
    const { table, ash } = await afterEarning(prize);
    expect((await takings(table, ash)).coins).toBe(prize.coins);
    const honour = prize.honour(await table.save(ash));
    for (const _ of ['second', 'third']) {
      await deleteAccount(ash);
      for (const screen of await prize.earn(table, ash)) expect(text(screen)).toContain('already paid to you');
      expect(await takings(table, ash)).toEqual({ coins: 0, candies: 0 });
      expect(prize.honour(await table.save(ash))).toEqual(honour);
    }
  });

  test('of a save with no note of its prizes pay nothing again', async () => {
    const { table, ash } = await afterEarning(prize);
    await table.stop();
    await query(table.databasePath, "DELETE FROM keyv WHERE key LIKE 'prizes:%'");
    await table.restart();
    await deleteAccount(ash);
    await prize.earn(table, ash);
    expect(await takings(table, ash)).toEqual({ coins: 0, candies: 0 });
  });
});

test('a prize stays paid though its own record was damaged at the deletion', async () => {
  const { table, ash } = await afterEarning(PRIZES.achievements, { expectErrors: true });
  await damage(table, 'achievements:%');
  await deleteAccount(ash);
  await PRIZES.achievements.earn(table, ash);
  expect((await takings(table, ash)).coins).toBe(0);
});

test("a prize that was never paid pays, and so do another day's quests", async () => {
  const table = await openTable();
  const ash = table.player();
  await table.give(ash, { number: 150 });
  await finishQuests(table, ash, 0);
  await claim(ash);
  await deleteAccount(ash);
  expect(text(await shown(ash, 'profile'))).toContain('3 of these were already paid to you');

  table.world.pass(DAY);
  await table.give(ash, { number: 150, shiny: true });
  await finishQuests(table, ash, 0);
  expect(text(await claim(ash))).toMatch(/95 coins.*6 Mewtwo candies.*1 reward was already paid/s);
});

test('the note that follows an achievement promises no coins that were paid', async () => {
  const table = await openTable();
  const ash = table.player();
  const earn = async () => {
    const visit = { game: table.game, user: ash, serverId: null, language: 'en' };
    await play(visit, async ({ trainer }) => void Object.assign(trainer, { catches: 100 }));
    return earnedIn(visit).map(({ id, coins }) => [id, coins]);
  };
  expect(await earn()).toEqual([['catcher', 50]]);
  await claim(ash);
  await deleteAccount(ash);
  expect(await earn()).toEqual([['catcher', 0]]);
});

test('each deletion has its own record, which names nobody, and forgets holdings in 30 days and all in 90', async () => {
  const { table, ash } = await afterEarning(PRIZES.achievements);
  const misty = table.player();
  await PRIZES.achievements.earn(table, misty);
  const [{ id: pokemonId }] = (await table.save(ash)).pokemon;
  for (const player of [ash, misty]) await deleteAccount(player);
  async function keptAfter(days) {
    table.world.pass(days * DAY);
    await forgetOldDeletions(table.game);
    return (await rowsOf(table.databasePath)).filter(({ key }) => key.startsWith('deleted-account:'));
  }
  const holdingsIn = (rows) => rows.map(({ value }) => JSON.parse(value).value.holdings?.amounts);

  const kept = await keptAfter(29);
  expect(holdingsIn(kept)).toEqual([{ coins: 150 }, { coins: 150 }]);
  for (const secret of [ash.id, pokemonId, 'Mewtwo']) expect(JSON.stringify(kept)).not.toContain(secret);
  expect((await table.save(ash)).deletedAccount.prizes).toHaveProperty(['achievement:lucky']);
  expect(holdingsIn(await keptAfter(1))).toEqual([undefined, undefined]);
  expect(await keptAfter(59)).toHaveLength(2);

  table.world.pass(DAY);
  await table.restart();
  await table.runUpkeep();
  expect(JSON.stringify(await rowsOf(table.databasePath))).not.toContain('deleted-account');
});
