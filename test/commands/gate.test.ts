// Every party to a move is asked about, a restriction hides and its end shows again, and backing out always works.
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/calendar.ts';
import { coinsOf } from '../../src/game/coins/coins.ts';
import { giveCoins } from '../support/give.ts';
import { hostOf } from '../support/host.ts';
import { askToBuy, buyCheapest, list, sellerOf } from '../support/market.ts';
import { buryStones } from '../support/mod.ts';
import { deleteAccount, offerGift, pickOption, pressAll } from '../support/moves.ts';
import { button, buttons, selects, text } from '../support/player.ts';
import { eachMoves, startRaid } from '../support/raids.ts';
import { openTable } from '../support/table.ts';
import { saved, setOut, stage } from '../support/trail.ts';

const shown = async (outcome) => (await outcome).message;
const said = async (outcome) => text(await shown(outcome));

async function meet() {
  const table = await openTable();
  const [ash, misty] = ['Ash', 'Misty'].map((name) => table.player({ name }));
  const [pikachu] = await table.give(ash, { number: 25 });
  await table.give(misty, { number: 120 });
  const [host, manager] = [hostOf(table), table.player({ manager: true })];
  const ban = {
    impose: (trainer, terms) => host.command('host ban', { trainer, reason: 'Scripting', ...terms }),
    lift: (trainer) => host.command('host unban', { trainer }),
  };
  const bar = {
    impose: (member) => manager.command('mod bar', { member }),
    lift: (member) => manager.command('mod unbar', { member }),
  };
  const ratedDuels = () =>
    Promise.all([ash, misty].map((one) => table.as(one, async ({ trainer }) => trainer.ratedDuels)));
  const fight = async () => pressAll(misty, await shown(ash.command('duel', { trainer: misty })), 'Accept');
  return { table, ash, misty, manager, pikachu, ban, bar, ratedDuels, fight };
}

describe.each(['ban', 'bar'])('under a %s', (kind) => {
  async function open() {
    const scene = await meet();
    return { ...scene, ...scene[kind] };
  }

  test('an accepted trade cannot be completed, and can be cancelled', async () => {
    const { table, ash, misty, pikachu, impose } = await open();
    const trade = await shown(offerGift(ash, misty, pikachu));
    await impose(ash);
    expect(await said(misty.press(trade, 'Accept'))).toMatch(/Ash.* cannot play/);
    expect(await said(ash.press(trade, 'Cancel'))).toContain('Trade cancelled');
    expect((await table.save(ash)).pokemon).toMatchObject([{ id: pikachu }]);
  });

  test('a challenge cannot be accepted until it is lifted, and can be withdrawn', async () => {
    const { ash, misty, impose, lift } = await open();
    const withdrawn = await shown(ash.command('duel', { trainer: misty }));
    await impose(ash);
    expect(await said(ash.press(withdrawn, 'Decline'))).toContain('called off');
    await lift(ash);
    const challenge = await shown(ash.command('duel', { trainer: misty }));
    await impose(ash);
    expect(await said(misty.press(challenge, 'Accept'))).toMatch(/Ash.* cannot play/);
    await lift(ash);
    expect(await said(misty.press(challenge, 'Accept'))).toContain('Round 1');
  });

  test.each([
    ['misty', 'Claim win'],
    ['misty', 'Teams'],
    ['misty', 'Forfeit'],
    ['ash', 'Forfeit'],
  ])('a duel under way is called off unrated when %s presses %s', async (who, label) => {
    const scene = await open();
    const { table, ash, misty, impose, fight, ratedDuels } = scene;
    const waiting = await pressAll(misty, await fight(), 'Attack');
    await impose(ash);
    table.world.pass(3 * MINUTE);
    expect(await said(scene[who].press(waiting, label))).toContain('called off');
    expect(await ratedDuels()).toEqual([0, 0]);
  });

  test('no win can be claimed, once it is lifted, for the time that it took', async () => {
    const { table, ash, misty, impose, lift, fight, ratedDuels } = await open();
    const waiting = await pressAll(misty, await fight(), 'Attack');
    await impose(ash);
    table.world.pass(3 * MINUTE);
    await lift(ash);
    expect(await said(misty.press(waiting, 'Claim win'))).toContain('called off');
    expect(await ratedDuels()).toEqual([0, 0]);

    const next = await pressAll(misty, await fight(), 'Attack');
    table.world.pass(3 * MINUTE);
    expect(await said(misty.press(next, 'Claim win'))).toContain('Misty won');
  });

  test('the boards, the profile and the Pokédex are hidden until it is lifted', async () => {
    const { ash, misty, impose, lift } = await open();
    await ash.command('profile');
    const looks = async () => [
      await said(misty.command('leaderboard')),
      await said(misty.command('profile', { trainer: ash })),
      await said(misty.command('pokedex', { trainer: ash })),
    ];
    const before = await looks();
    expect(before[0]).toContain('Ash');
    expect(before[2]).toContain('Pikachu');
    await impose(ash);
    const [board, ...refusals] = await looks();
    expect(board).not.toContain('Ash');
    expect(refusals).toEqual(Array(2).fill(expect.stringMatching(/^\W*Ash\W* cannot play[^\n]*$/)));
    await lift(ash);
    expect(await looks()).toEqual(before);
  });

  test('a raid shows no move of theirs until it is lifted', async () => {
    const { ash, misty, impose, lift } = await open();
    const raid = await eachMoves([ash], await startRaid(misty));
    expect(text(raid)).toContain('Ash');
    await impose(ash);
    expect(text(await eachMoves([misty], raid))).not.toContain('Ash');
    expect(await said(misty.command('raid'))).not.toContain('Ash');
    await lift(ash);
    expect(await said(misty.command('raid'))).toContain('Ash');
  });

  test('nobody joins or votes for a leader, and a rider can leave', async () => {
    const { table, ash, misty, impose, lift } = await open();
    const muster = await pressAll(misty, await shown(ash.command('trail')), 'Join');
    await Promise.all([impose(ash), impose(misty)]);
    expect(await said(table.player().press(muster, 'Join'))).toContain('leader cannot play');
    await misty.press(muster, 'Leave');
    expect(JSON.stringify(await saved(table, ash))).not.toContain(misty.id);
    await Promise.all([lift(ash), lift(misty)]);
    await misty.press(muster, 'Join');
    const road = await setOut(ash);
    await impose(ash);
    expect(await said(misty.press(road, 'West'))).toContain('leader cannot play');
  });

  test('a rider is not named, and is not paid', async () => {
    const { table, ash, misty, impose, lift } = await open();
    const brock = table.player({ name: 'Brock' });
    const muster = await shown(misty.command('trail'));
    await Promise.all([ash, brock].map((rider) => rider.press(muster, 'Join')));
    await impose(ash);
    expect(await said(misty.command('trail'))).not.toContain('Ash');
    await lift(ash);
    expect(await said(misty.command('trail'))).toContain('Ash');
    await setOut(misty);
    await impose(ash);
    const last = await stage(table, misty, (game) => Object.assign(game.vehicle, { cell: 1, days: 110 }));
    expect(await said(misty.press(last, 'West'))).not.toContain('Ash');
    expect(await table.as(ash, coinsOf)).toBe(0);
    expect(await table.as(brock, coinsOf)).toBeGreaterThan(0);
  });

  test('a tombstone is hidden until it is lifted', async () => {
    const { table, ash, misty, impose, lift } = await open();
    await buryStones(table, ash, { name: 'Ash', epitaph: 'Rude words' });
    await setOut(misty);
    const atTheGrave = await stage(table, misty, (game) => {
      game.news = [{ kind: 'grave', id: game.graves[0].id }];
    });
    expect(text(atTheGrave)).toContain('Rude words');
    await impose(ash);
    expect(await said(misty.command('trail'))).not.toContain('Rude words');
    await lift(ash);
    expect(await said(misty.command('trail'))).toContain('Rude words');
  });

  test('/market leads to the stall, where a listing can be taken back', async () => {
    const { table, ash, pikachu, impose } = await open();
    await list(ash, pikachu, 10);
    await impose(ash);
    const stall = await pressAll(ash, await shown(ash.command('market')), 'My stall');
    expect(text(stall).includes('buyers do not see')).toBe(kind === 'ban');
    expect(buttons(stall)).toEqual([]);
    await pickOption(ash, stall, /Pikachu/);
    expect((await table.save(ash)).pokemon).toMatchObject([{ id: pikachu }]);
    expect(text(await pressAll(ash, await shown(ash.command('market')), 'My stall'))).toContain('nothing on sale');
  });
});

describe('a banned seller', () => {
  const supplyFor = async (buyer) => {
    const menu = selects(await shown(buyer.command('market'))).find(({ custom_id }) => custom_id.includes(':species:'));
    return menu.options.map(({ label, description }) => `${/[A-Z]\w+/.exec(label)} ${description.match(/\d+/g)}`);
  };

  test.each([
    ['it is lifted', ({ ban }, seller) => ban.lift(seller)],
    ['it ends', ({ table }) => table.world.pass(2 * DAY)],
  ])('has no listing counted, shown or sold until %s, even if somebody opens one', async (_, end) => {
    const scene = await meet();
    const { table, misty, ban } = scene;
    const seller = await sellerOf(table, { number: 25, price: 10 }, { number: 1, price: 5 });
    await sellerOf(table, { number: 25, price: 70 }, { number: 4, price: 30 });
    await giveCoins(table, misty, 100);
    const offers = await shown(misty.command('market', { species: '25' }));
    const question = await askToBuy(misty, 25);

    await ban.impose(seller, { days: 2 });
    expect(await supplyFor(misty)).toEqual(['Charmander 1,30', 'Pikachu 1,70']);
    expect(await said(misty.command('market', { species: '25' }))).not.toContain('10 coins');
    expect(await said(pickOption(misty, offers, /^10 /))).toContain('no longer on sale');
    expect(await said(misty.press(question, /^Buy for 10/))).toContain('You paid nothing');

    await end(scene, seller);
    expect(await supplyFor(misty)).toEqual(['Bulbasaur 1,5', 'Pikachu 2,10', 'Charmander 1,30']);
    expect(text(await buyCheapest(misty, 25))).toContain('paid **10 coins**');
  });
});

test('a bar hides no listing, which would tell the managers whose it is', async () => {
  const { ash, misty, pikachu, bar } = await meet();
  await list(ash, pikachu, 10);
  await bar.impose(ash);
  expect(await said(misty.command('market', { species: '25' }))).toContain('10 coins');
});

test('a banned duellist who deletes their account gives the rival no win', async () => {
  const { ash, ban, fight, ratedDuels } = await meet();
  await fight();
  await ban.impose(ash);
  await deleteAccount(ash);
  expect(await ratedDuels()).toEqual([0, 0]);
});

test('a trade can be cancelled in a channel that the game has since been shut out of', async () => {
  const { table, ash, misty, manager, pikachu } = await meet();
  const trade = await shown(offerGift(ash, misty, pikachu));
  const settings = await shown(manager.command('settings'));
  const channels = selects(settings).find(({ custom_id }) => custom_id.includes(':play:'));
  await manager.choose(settings, [table.discord.channels.safari], channels);
  expect(button(await shown(misty.press(trade, 'Accept')), 'Cancel')).toBeUndefined();
  expect(await said(ash.press(trade, 'Cancel'))).toContain('Trade cancelled');
});
