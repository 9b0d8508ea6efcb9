// The owner's cap and links, and the limits that outlast the deletion of an account.
import { expect, test } from 'vitest';
import { readSettings } from '../../src/cli/settings.ts';
import { DAY } from '../../src/engine/calendar.ts';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { TAPER_END } from '../support/content.ts';
import { catchOne, deleteAccount, guesses, pressAll } from '../support/moves.ts';
import { button, buttons, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable, withPair } from '../support/table.ts';

async function deleteAndCheck(player) {
  const done = await deleteAccount(player);
  expect(text(done)).toContain('Your account is deleted');
}

const search = async (player) => (await player.command('search')).message;

test('a daily cap refuses further searches until the next day, also after a deletion', async () => {
  const table = await openTable({ env: { SEARCHES_PER_DAY: '2' } });
  const ash = table.player();
  await catchOne(ash);
  // Showing an open encounter again is no search.
  for (const _ of [1, 2, 3]) expect(guesses(await search(ash))).toHaveLength(3);
  await catchOne(ash);
  expect(text(await search(ash))).toContain('allows 2 searches a day');
  await deleteAndCheck(ash);
  expect(text(await search(ash))).toContain('allows 2 searches a day');
  table.world.pass(DAY);
  expect(guesses(await search(ash))).toHaveLength(3);
});

test('with no cap, searches are not counted', async () => {
  const table = await openTable();
  const ash = table.player();
  await catchOne(ash);
  expect((await table.save(ash)).allowances).toBeNull();
});

test('deleting an account gives no second first attempt, and no fresh taper, and that is forgotten the next day', async () => {
  const table = await openTable();
  const ash = table.player();
  const earn = async (coins) => (await table.as(ash, (turn) => earnCoins(turn, 'battle', coins))).paid;
  await ash.command('daily');
  await earn(TAPER_END);
  for (const _ of ['once', 'twice']) {
    await deleteAndCheck(ash);
    expect(text((await ash.command('daily')).message)).toContain('one attempt a day');
    expect(await earn(10)).toBe(0);
  }
  expect((await table.save(ash)).keptFromDeletion).toHaveProperty('puzzleDay');

  await deleteAndCheck(ash);
  const residue = async () => (await rowsOf(table.databasePath)).filter(({ key }) => key.startsWith('residue:'));
  await table.runUpkeep();
  expect(await residue()).toHaveLength(1);
  expect(JSON.stringify(await rowsOf(table.databasePath))).not.toContain(ash.id);
  table.world.pass(DAY);
  await table.runUpkeep();
  expect(await residue()).toEqual([]);
  expect(button((await ash.command('daily')).message, 'Attack')).toBeDefined();
  expect(await earn(10)).toBe(10);
});

test('a rival who deletes their account and comes back is worth no more than a rematch, for a week', async () => {
  const { table, ash, misty } = await withPair([{ number: 4 }], [{ number: 7 }]);
  const rating = async () => (await table.save(ash)).trainer.rating;
  async function gainFromFreshRival() {
    const before = await rating();
    const { message: invitation } = await ash.command('duel', { trainer: misty });
    await pressAll(misty, invitation, 'Accept', 'Forfeit', 'Yes, forfeit');
    await deleteAndCheck(misty);
    await table.give(misty, { number: 7 });
    return (await rating()) - before;
  }
  expect([await gainFromFreshRival(), await gainFromFreshRival(), await gainFromFreshRival()]).toEqual([16, 4, 1]);
  table.world.pass(7 * DAY);
  expect(await gainFromFreshRival()).toBe(15);
});

test('/help links to the owner’s privacy policy and support, if they are set', async () => {
  const linksWith = async (env) => {
    const { message } = await (await openTable({ env })).player().command('help');
    return buttons(message).flatMap(({ url }) => url ?? []);
  };
  const env = { PRIVACY_URL: 'https://example.com/our privacy', SUPPORT_URL: 'https://example.com/help' };
  expect(await linksWith(env)).toEqual(['https://example.com/our%20privacy', 'https://example.com/help']);
  expect(await linksWith({})).toEqual([]);
  expect(() => readSettings([{ PRIVACY_URL: 'example.com/privacy' }])).toThrow('PRIVACY_URL must be an address');
});
