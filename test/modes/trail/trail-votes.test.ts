import { describe, expect, test } from 'vitest';
import { coinsOf, earnCoins } from '../../../src/game/coins/coins.ts';
import { usedToday } from '../../../src/game/limits/allowances.ts';
import { traces } from '../../../src/modes/trail/records.ts';
import { scoreOf } from '../../../src/modes/trail/rules/score.ts';
import { trainers } from '../../../src/store/records/trainer.ts';
import { TAPER_END } from '../../support/content.ts';
import { damage } from '../../support/damage.ts';
import { deleteAccount } from '../../support/moves.ts';
import { button, isPrivate, text } from '../../support/player.ts';
import { rowsOf } from '../../support/rows.ts';
import { openTable } from '../../support/table.ts';
import { perish, pressAll, saved, setOut, stage } from '../../support/trail.ts';

const tallyOn = (message) =>
  text(message)
    .match(/🗳️ \w+: (.*)/)?.[1]
    .replaceAll('*', '')
    .replaceAll('\u00a0', ' ');

/** A party on its first day. `show` changes its save, and gives the choices. */
async function partyOf(size, options) {
  const table = await openTable(options);
  const leader = table.player({ name: 'Ada' });
  const riders = Array.from({ length: size }, (_, at) => table.player({ name: `Rider${at}` }));
  const { message } = await leader.command('trail');
  for (const rider of riders) await rider.press(message, 'Join');
  const road = await setOut(leader);
  const show = (change) => stage(table, leader, change);
  const nearTheFinish = () => show((game) => Object.assign(game.vehicle, { cell: 1, days: 110 }));
  const coins = () => Promise.all([leader, ...riders].map((player) => table.as(player, coinsOf)));
  return { table, leader, riders, road, show, nearTheFinish, coins };
}

describe('votes', () => {
  test('sent at once all count, can be changed, and leave the leader free to choose otherwise', async () => {
    const { table, leader, riders, road } = await partyOf(9);
    expect(tallyOn(road)).toContain('press a choice to vote');
    await Promise.all(riders.map((rider, at) => rider.press(road, at < 6 ? 'North' : 'West')));
    await table.restart();
    expect(tallyOn(await pressAll(riders[0], road, 'West'))).toBe('North 5 · West 4');
    expect((await saved(table, leader)).route).toEqual([95]);

    await leader.press(road, 'West');
    expect(await saved(table, leader)).toMatchObject({ route: [95, 94], poll: { votes: [] } });
  });

  test('that race the leader never stop the move, or spill into the next question', async () => {
    const { table, leader, riders, road } = await partyOf(6);
    await Promise.all(riders.toSpliced(3, 0, leader).map((player) => player.press(road, 'West')));
    expect(await saved(table, leader)).toMatchObject({ route: [95, 94], poll: { votes: [] } });
    const late = await riders[0].press(road, 'North');
    await expect.poll(() => late.followUps.map(text)).toEqual([expect.stringContaining('nothing was done')]);
    expect((await saved(table, leader)).poll.votes).toEqual([]);
  });

  test('for the way outlast a cure and a change of pace, and those for the cure do not', async () => {
    const { leader, riders, show } = await partyOf(3);
    const road = await show(({ vehicle }) => Object.assign(vehicle.party[0], { health: 1 }));
    await riders[0].press(road, 'North');
    await riders[1].press(road, 'Heal');
    const camp = await pressAll(leader, road, 'Heal', 'Camp');
    expect(tallyOn((await leader.choose(camp, ['brisk'])).message)).toBe('North 1');
    expect(tallyOn(await pressAll(riders[2], road, 'North'))).toBe('North 2');
  });

  test.each([
    [{ kind: 'river', depth: 3 }, 'Ferry'],
    [{ kind: 'event', event: 'wheel', member: 0 }, 'Fit a spare'],
  ])('are taken at %o', async (halt, label) => {
    const { table, leader, riders, show } = await partyOf(1);
    const question = await show((game) => Object.assign(game, { halt }));
    expect(tallyOn(await pressAll(riders[0], question, label))).toBe(`${label} 1`);
    await leader.press(question, label);
    expect((await saved(table, leader)).halt).toBeNull();
    expect((await table.save(riders[0])).trail.ridingWith).toMatchObject([{ vote: null, timesVoted: 1 }]);
  });

  test('that do nothing say why, in private', async () => {
    const { table, leader, riders, road } = await partyOf(1);
    async function noteTo(player, label) {
      const { message } = await player.press(road, label);
      return isPrivate(message) && text(message);
    }
    await riders[0].press(road, 'West');
    expect(await noteTo(riders[0], 'West')).toContain('for that already');
    expect(await noteTo(riders[0], 'Camp')).toContain("the leader's");
    expect(await noteTo(table.player(), 'West')).toContain('Only those who joined');
    await pressAll(leader, await perish(table, leader), 'Play again');
    expect(await noteTo(riders[0], 'North')).toContain('is over');
  });

  test('are not asked for where no rider can see', async () => {
    const { leader } = await partyOf(1);
    expect(tallyOn((await leader.in('dm').command('trail')).message)).toBeUndefined();
    expect(tallyOn((await partyOf(0)).road)).toBeUndefined();
  });

  test('are exported, and go with a deleted account', async () => {
    const { table, riders, road } = await partyOf(2);
    await riders[0].press(road, 'West');
    expect((await table.save(riders[0])).trail.ridingWith).toMatchObject([
      { vote: { kind: 'travel', choice: 'west' } },
    ]);
    await deleteAccount(riders[0]);
    expect(tallyOn(await pressAll(riders[1], road, 'North'))).toBe('North 1');
  });
});

describe('coins', () => {
  test('are paid once for an arrival, to riders by how often they voted', async () => {
    const { table, leader, riders, show, nearTheFinish, coins } = await partyOf(3);
    for (let crossing = 0; crossing < 6; crossing++) {
      const river = await show((game) => Object.assign(game, { halt: { kind: 'river', depth: 2 } }));
      for (const label of ['Ford', 'Float']) await riders[0].press(river, label);
      if (crossing === 0) await riders[1].press(river, 'Ferry');
      await leader.press(river, 'Ferry');
    }
    const road = await nearTheFinish();
    const [{ message }] = await Promise.all([leader.press(road, 'West'), leader.press(road, 'West')]);

    const full = 18 + Math.round(scoreOf(await saved(table, leader)).total / 60);
    const expected = [full, full, Math.floor(full * 0.4), Math.floor(full / 4)];
    expect(await table.game.store.peek(trainers, riders[2].id)).toBeDefined();
    expect(await coins()).toEqual(expected);
    expect(
      text(message)
        .match(/\+\d+(?=\*\* coins)|(?<=Rider\d\s)\+\d+/g)
        .map(Number),
    ).toEqual(expected);
    expect((await table.save(riders[1])).trail.ridingWith).toMatchObject([{ coins: expected[2] }]);
  });

  test('are paid for distance alone to a lost party, and not for turning back at the start', async () => {
    const { table, leader, road, coins } = await partyOf(0);
    expect(text(await pressAll(leader, road, 'Camp', 'Give up', 'Yes, give up'))).not.toContain('🪙');
    await setOut(leader);
    expect(text(await perish(table, leader))).toContain('**+3** coins');
    expect(await coins()).toEqual([3]);
  });

  test("taper by each player's own day", async () => {
    const { table, leader, riders, nearTheFinish, coins } = await partyOf(2);
    for (const player of [leader, riders[0]]) await table.as(player, (turn) => earnCoins(turn, 'battle', TAPER_END));
    const before = await coins();
    const end = await pressAll(leader, await nearTheFinish(), 'West');
    expect(text(end)).toMatch(/No coins this time.*earned much today got less/s);
    expect((await coins()).map((held, at) => held > before[at])).toEqual([false, false, true]);
  });

  test.each(['wallet', 'trainer', 'trail-traces'])('pass over a rider whose %s cannot be read', async (kind) => {
    const { table, leader, riders, nearTheFinish } = await partyOf(2, { expectErrors: true });
    await table.as(riders[0], (turn) => earnCoins(turn, 'quest', 5));
    await table.give(riders[0], { number: 1 });
    await damage(table, `${kind}:${riders[0].id}`);
    expect(button(await pressAll(leader, await nearTheFinish(), 'West'), 'Play again')).toBeDefined();
    expect((await saved(table, leader)).ending.shares).toMatchObject([{ member: 2 }]);
    if (kind === 'wallet') expect(await table.as(riders[0], (turn) => usedToday(turn, 'income'))).toBe(0);
  });

  test('store nothing for a seat whose rider is no longer known', async () => {
    const { table, leader, riders, nearTheFinish } = await partyOf(1);
    await table.as(leader, async ({ tx }) => tx.delete(traces, riders[0].id));
    const keysOfRider = async () => (await rowsOf(table.databasePath)).filter(({ key }) => key.includes(riders[0].id));
    const before = await keysOfRider();
    await leader.press(await nearTheFinish(), 'West');
    expect(await keysOfRider()).toEqual(before);
  });
});
