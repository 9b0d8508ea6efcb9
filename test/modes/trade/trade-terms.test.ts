import { describe, expect, test } from 'vitest';
import { coinsOf, spendCoins } from '../../../src/game/coins/coins.ts';
import { trades } from '../../../src/modes/trade/records.ts';
import { decode } from '../../../src/store/record-kind.ts';
import { trainers } from '../../../src/store/records/trainer.ts';
import { damage } from '../../support/damage.ts';
import { giveCoins } from '../../support/give.ts';
import { deleteAccount, offer, offerGift, openTradeWith, pickOption } from '../../support/moves.ts';
import { button, isPrivate, selects, text } from '../../support/player.ts';
import { openTable, withPair } from '../../support/table.ts';
import { transferOne } from '../../support/transfer.ts';

const ids = async (table, player) => (await table.save(player)).pokemon.map(({ id }) => id);
const menuOf = (player, message) => selects(message).find(({ custom_id }) => custom_id.includes(`:mon:${player.id}:`));
const offerCoins = async (player, message, coins) => player.submit(await player.press(message, 'Coins'), { coins });
const firstSpecies = (count) => Array.from({ length: count }, (_, at) => ({ number: at + 1, at }));

async function noteAfter(pressing) {
  const outcome = await pressing;
  await expect.poll(() => outcome.followUps.filter(isPrivate)).toHaveLength(1);
  return text(outcome.followUps[0]);
}

/** Ash has a Pikachu, a Bulbasaur and 100 coins. Misty has a Staryu, a Bulbasaur and 2,000. */
async function pair() {
  const scene = await withPair([{ number: 25 }, { number: 1 }], [{ number: 120, candies: 4 }, { number: 1 }]);
  const { table, ash, misty } = scene;
  await giveCoins(table, ash, 100);
  await giveCoins(table, misty, 2000);
  return { ...scene, balances: () => Promise.all([ash, misty].map((player) => table.as(player, coinsOf))) };
}

describe('an invited trainer', () => {
  test('shows nothing of their box or Pokédex until they themselves join', async () => {
    const { table, ash, misty, ashIds } = await pair();
    const { message } = await offerGift(ash, misty, ashIds[0]);
    expect(await noteAfter(ash.press(message, 'Join'))).toContain('who was invited');
    expect(isPrivate((await table.player().press(message, 'Join')).message)).toBe(true);
    const again = (await ash.command('trade', { trainer: misty })).message;
    expect(JSON.stringify([message, again, (await table.save(ash)).trades])).not.toMatch(/Staryu|🆕|lacks/);

    const joined = (await misty.press(message, 'Join')).message;
    expect(JSON.stringify(selects(joined))).toContain('Staryu candy');
    expect([button(joined, 'Join'), text(joined)]).toEqual([undefined, expect.stringContaining('✅ Ash')]);
  });

  test('joins by asking for the same trade, and must join the next one anew', async () => {
    const { ash, misty } = await pair();
    await ash.command('trade', { trainer: misty });
    const { message } = await misty.command('trade', { trainer: ash });
    expect(menuOf(misty, message)).toBeDefined();
    await misty.press(message, 'Cancel');
    expect(menuOf(misty, (await ash.command('trade', { trainer: misty })).message)).toBeUndefined();
  });

  test('who has not joined is told why Find does nothing', async () => {
    const { ash, misty } = await withPair(firstSpecies(16), []);
    const { message } = await ash.command('trade', { trainer: misty });
    expect(text((await misty.press(message, 'Find')).message)).toContain('Press **Join**');
  });
});

describe('coins', () => {
  test('buy a Pokémon, once, with no box shown', async () => {
    const { table, ash, misty, ashIds, balances } = await pair();
    const { message } = await offerCoins(misty, (await offerGift(ash, misty, ashIds[0])).message, '1,500');
    expect(text(message)).toMatch(/Misty gives\n🪙 1,500 coins/);
    expect([menuOf(misty, message), await balances()]).toEqual([undefined, [100, 2000]]);
    await Promise.all([ash, misty, ash, misty].map((player) => player.press(message, 'Accept')));
    expect(await balances()).toEqual([1600, 500]);
    expect(await ids(table, misty)).toContain(ashIds[0]);
  });

  test('can go both ways', async () => {
    const { ash, misty, balances } = await pair();
    const first = await offerCoins(ash, await openTradeWith(ash, misty), '100');
    const { message } = await offerCoins(misty, first.message, '1');
    for (const player of [ash, misty]) await player.press(message, 'Accept');
    expect(await balances()).toEqual([1, 2099]);
  });

  test('that are not a number that one holds are refused in private, and kept for correcting', async () => {
    const { table, ash, misty } = await pair();
    const { message } = await offerCoins(ash, await openTradeWith(ash, misty), '40');
    const valueIn = ({ modal }) => modal.components[0].component.value;
    expect(valueIn(await ash.press(message, 'Coins'))).toBe('40');
    for (const typed of ['101', '-1', '1.5', '999999999999', 'lots']) {
      expect(await noteAfter(offerCoins(ash, message, typed))).toContain('from 0 to 100');
      expect(valueIn(await ash.press(message, 'Coins'))).toBe(typed);
    }
    expect((await table.save(ash)).trades[0].seats[0]).toMatchObject({ coins: 40, refusedAmounts: { coins: 'lots' } });
    expect(JSON.stringify((await table.save(misty)).trades)).not.toContain('lots');
    expect(text((await offerCoins(ash, message, '')).message)).not.toContain('🪙');
  });

  test('and candy are set together, or not at all', async () => {
    const { ash, misty } = await pair();
    const { message } = await pickOption(misty, await openTradeWith(ash, misty), /^Staryu candy/);
    const form = await misty.press(message, 'Amount');
    expect(text((await misty.submit(form, { coins: '7', 120: '5' })).message)).not.toContain('🪙');
    expect(text((await misty.submit(form, { coins: '7', 120: '4' })).message)).toContain(
      '4 Staryu candies\n🪙 7 coins',
    );
  });

  test('given to a newcomer keep their owner when the giver leaves', async () => {
    const { table, ash } = await pair();
    const newcomer = table.player({ place: 'private' });
    const opened = await ash.in('private').command('trade', { trainer: newcomer });
    const { message } = await offerCoins(ash.in('private'), opened.message, '9');
    for (const player of [ash.in('private'), newcomer]) await player.press(message, 'Accept');
    await deleteAccount(ash);
    expect(await table.game.store.peek(trainers, newcomer.id)).toBeDefined();
    expect(await table.as(newcomer, coinsOf)).toBe(9);
  });

  test('that were spent meanwhile leave the offer, and stop the trade', async () => {
    const { table, ash, misty, ashIds, balances } = await pair();
    const { message } = await offerCoins(misty, (await offerGift(ash, misty, ashIds[0])).message, '2000');
    await misty.press(message, 'Accept');
    await table.as(misty, (turn) => spendCoins(turn, 'shop', 1));
    expect(text((await ash.press(message, 'Accept')).message)).not.toMatch(/complete|✅|🪙/);
    expect([await ids(table, ash), await balances()]).toEqual([ashIds, [100, 1999]]);
  });

  test('offered to two trainers go to one', async () => {
    const { table, ash, misty } = await pair();
    const takers = [misty, table.player()];
    const gifts = [];
    for (const trainer of takers) {
      const { message } = await offerCoins(ash, (await ash.command('trade', { trainer })).message, '100');
      gifts.push((await ash.press(message, 'Accept')).message);
    }
    await Promise.all(takers.map((taker, at) => taker.press(gifts[at], 'Accept')));
    const [left, first, second] = await Promise.all([ash, ...takers].map((player) => table.as(player, coinsOf)));
    expect([left, first + second]).toEqual([0, 2100]);
  });

  test("stay put when the other's wallet cannot be read", async () => {
    const table = await openTable({ expectErrors: true });
    const [ash, misty] = ['Ash', 'Misty'].map((name) => table.player({ name }));
    for (const player of [ash, misty]) await giveCoins(table, player, 100);
    const { message } = await offerCoins(ash, await openTradeWith(ash, misty), '100');
    await misty.press(message, 'Accept');
    await damage(table, `wallet:${misty.id}`);
    expect(text((await ash.press(message, 'Accept')).message)).toContain('cannot read the save of **Misty**');
    expect(await table.as(ash, coinsOf)).toBe(100);
  });
});

test.each([
  ['adds coins', ({ misty }, message) => offerCoins(misty, message, '51')],
  ['takes coins back', ({ misty }, message) => offerCoins(misty, message, '0')],
  ['adds two Pokémon', ({ misty, mistyIds }, message) => offer(misty, message, ...mistyIds)],
  ['adds candy', ({ misty }, message) => pickOption(misty, message, /^Staryu candy/)],
])('whoever accepted first, a side that %s withdraws the acceptance', async (_, change) => {
  for (const first of ['ash', 'misty']) {
    const scene = await pair();
    const { ash, misty, ashIds, balances } = scene;
    const opened = (await offer(ash, await openTradeWith(ash, misty), ashIds[0])).message;
    const agreed = (await scene[first].press((await offerCoins(misty, opened, '50')).message, 'Accept')).message;
    expect(text(agreed)).toContain('✅');
    expect(text((await change(scene, agreed)).message)).not.toContain('✅');
    for (const player of [ash, misty]) await player.press(agreed, 'Accept');
    expect(await balances()).toEqual([100, 2000]);
  }
});

describe('several Pokémon at once', () => {
  test('are added, swapped and paged past in one choice', async () => {
    const { table, ash, misty, ashIds } = await withPair(firstSpecies(30), []);
    const six = (await offer(ash, await openTradeWith(ash, misty), ...ashIds.slice(-6))).message;
    const ticked = [`withdraw:${ashIds[29]}`, `withdraw:${ashIds[28]}`, `add:${ashIds[20]}`, 'page:1'];
    const { message } = await ash.choose(six, ticked, menuOf(ash, six));
    expect(menuOf(ash, message).options.at(-1).value).toBe(`add:${ashIds[0]}`);
    for (const player of [ash, misty]) await player.press(message, 'Accept');
    expect(await ids(table, misty)).toEqual([...ashIds.slice(24, 28), ashIds[20]]);
  });

  test('are all refused if they do not fit, or if one has gone', async () => {
    const { table, ash, misty, ashIds } = await withPair(firstSpecies(9), []);
    const { message } = await offer(ash, await openTradeWith(ash, misty), ...ashIds.slice(-3));
    expect(await noteAfter(offer(ash, message, ...ashIds.slice(0, 4)))).toContain('room for 6');
    await transferOne(ash, { species: '1', cp: 500 });
    await noteAfter(offer(ash, message, ...ashIds.slice(0, 2)));
    expect((await table.save(ash)).trades[0].seats[0].pokemon.map(({ id }) => id)).toEqual(ashIds.slice(-3));
  });
});

describe('what the other lacks', () => {
  const markedIn = ({ options }) =>
    options.filter(({ description }) => description?.includes('New for')).map(({ label }) => label.split(' ')[0]);

  test('is marked in both menus and in the offer', async () => {
    const { ash, misty, ashIds } = await pair();
    const opened = await openTradeWith(ash, misty);
    expect([ash, misty].map((player) => markedIn(menuOf(player, opened)))).toEqual([['Pikachu'], ['Staryu']]);
    const shown = text((await offer(ash, opened, ...ashIds)).message).split('\n');
    expect(shown.filter((line) => /CP.*🆕/.test(line))).toEqual([expect.stringContaining('Pikachu')]);
  });

  test('can be listed alone, or is said to be nothing', async () => {
    const { ash, misty } = await withPair(firstSpecies(40), firstSpecies(40).slice(2));
    const narrowed = (await pickOption(ash, await openTradeWith(ash, misty), /only what Misty lacks/)).message;
    const { options } = menuOf(ash, narrowed);
    expect([markedIn({ options }), options.length]).toEqual([['Ivysaur', 'Bulbasaur'], 3]);
    expect(menuOf(ash, (await pickOption(ash, narrowed, /^Show all/)).message).options).toHaveLength(17);
    expect(await noteAfter(pickOption(misty, narrowed, /only what Ash lacks/))).toContain('every species');
  });
});

test('a trade saved in format 1 opens with both menus, no coins, and its acceptance', () => {
  const menus = { pokemonPage: 0, candyPage: 0, search: '' };
  const seat = (id, accepted) => ({ id, name: id, pokemon: [], candy: [], accepted, editedAt: 0, menus });
  const value = { id: 'old', step: 3, deadline: 1, state: 'open', seats: [seat('1', true), seat('2', false)] };
  expect(decode(trades, '1-2', JSON.stringify({ v: 1, value }))).toEqual({
    ...value,
    seats: value.seats.map((one) => ({ ...one, coins: 0, joined: true })),
  });
});
