// What was stored while the host's clock was far ahead, for the dates that no area's own tests put wrong.

import { expect, test } from 'vitest';
import { tooSoonToPost } from '../../src/engine/battle/posting.ts';
import { DAY, dayOf, MINUTE } from '../../src/engine/calendar.ts';
import { banLists } from '../../src/store/records/policy.ts';
import { rhythms } from '../../src/store/records/rhythm.ts';
import { usages } from '../../src/store/records/usage.ts';
import { giveCoins } from '../support/give.ts';
import { hostOf, playLikeAScript } from '../support/host.ts';
import { buyCheapest, sellerOf } from '../support/market.ts';
import { catchOne, deleteAccount } from '../support/moves.ts';
import { button, text } from '../support/player.ts';
import { changeRaid, startRaid } from '../support/raids.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';

const said = async (outcome) => text((await outcome).message);

/** Plays `work` with the clock that many days ahead, and then puts the clock right. */
async function afterWrongClock(work, { days = 300, env } = {}) {
  const table = await openTable({ env });
  const scene = { table, host: hostOf(table), ash: table.player({ name: 'Ash', manager: true }) };
  const putRight = table.world.now();
  table.world.pass(days * DAY);
  const result = await work(scene);
  table.world.pass(putRight - table.world.now());
  return { ...scene, result };
}

test.each([30, 300, 700])('a ban of a day, given %i days ahead, does not last until then', async (days) => {
  const ban = ({ host, ash }) => host.command('host ban', { trainer: ash, reason: 'Rude', days: 1 });
  const { table, host, ash } = await afterWrongClock(ban, { days });
  expect(await said(ash.command('search'))).toContain('appeared');
  table.world.pass((days - 10) * DAY);
  expect(await said(ash.command('search'))).toContain('appeared');
  await host.command('host ban', { trainer: table.player(), reason: 'Rude' });
  expect(Object.keys(await table.game.store.peek(banLists, 'all'))).toHaveLength(1);
});

test.each([
  ['until it is lifted', 300, {}],
  ['for a week by a clock that was an hour ahead', 1 / 24, { days: 7 }],
])('a ban given %s still holds', async (_, days, length) => {
  const ban = ({ host, ash }) => host.command('host ban', { trainer: ash, reason: 'Rude', ...length });
  const { ash } = await afterWrongClock(ban, { days });
  expect(await said(ash.command('search'))).toContain('banned you');
});

test('an event is over, and another can start', async () => {
  const { host, ash } = await afterWrongClock(({ host }) => host.command('host event', { coins: 3 }));
  await catchOne(ash);
  expect(await said(ash.command('profile'))).not.toContain('Event');
  await host.command('host event', { coins: 2 });
  expect(await said(ash.command('profile'))).toMatch(/Event.*×2/);
});

test('a suspect leaves the list, and their pace is noted afresh', async () => {
  const { table, host, ash } = await afterWrongClock(({ table, ash }) => playLikeAScript(table, ash));
  expect(await said(host.command('host suspects'))).not.toContain('Ash');
  await playLikeAScript(table, ash);
  expect(await said(host.command('host suspects'))).toContain('Ash');
  expect((await table.game.store.peek(rhythms, ash.id)).hours).toHaveLength(1);
});

test("usage and a server's activity count today, and drop the day to come", async () => {
  const { table, host, ash } = await afterWrongClock(async ({ table, ash }) => {
    await catchOne(ash);
    await table.restart();
  });
  await ash.command('search');
  await host.command('host usage');
  const { days, weeks } = await table.game.store.peek(usages, 'all');
  expect(days).toMatchObject([{ number: dayOf(table.world.now()), moves: { search: 1 } }]);
  expect(weeks).toHaveLength(1);
  expect(await said(ash.command('mod activity'))).toContain('1 player, 1 move');
});

test("the day's searches and raids are not used up", async () => {
  async function useUp({ table, ash }) {
    await catchOne(ash);
    for (const _ of [1, 2]) {
      await startRaid(ash);
      await changeRaid(table, (raid) => Object.assign(raid, { deadline: 0 }));
    }
    expect(await said(ash.command('search'))).not.toContain('appeared');
  }
  const { ash } = await afterWrongClock(useUp, { env: { SEARCHES_PER_DAY: '1' } });
  expect(await said(ash.command('search'))).toContain('appeared');
  expect(button(await startRaid(ash), 'Attack')).toBeDefined();
});

test("a sale's news is not told again", async () => {
  const { result: seller } = await afterWrongClock(async ({ table, ash }) => {
    const seller = await sellerOf(table, { number: 25, price: 10 });
    await giveCoins(table, ash, 10);
    await buyCheapest(ash, 25);
    expect(await said(seller.command('market'))).toMatch(/sold/i);
    return seller;
  });
  expect(await said(seller.command('market'))).not.toMatch(/sold/i);
});

test('what a deletion left is forgotten', async () => {
  const { table, result: residues } = await afterWrongClock(async ({ table, ash }) => {
    const residues = async () => (await rowsOf(table.databasePath)).filter(({ key }) => key.startsWith('residue:'));
    await ash.command('daily');
    await deleteAccount(ash);
    expect(await residues()).toHaveLength(1);
    return residues;
  });
  await table.runUpkeep();
  expect(await residues()).toEqual([]);
});

test('a result or a Hall of Fame can be posted', () => {
  const now = 1000 * DAY;
  expect(tooSoonToPost(now - 1, now)).toBeDefined();
  expect(tooSoonToPost(now + 2 * MINUTE, now)).toBeUndefined();
});
