import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/engine/calendar.ts';
import { TRADE_LIFE } from '../../../src/modes/trade/rules/trade.ts';
import { damage } from '../../support/damage.ts';
import { deleteAccount, offer, offerGift, openTradeWith, pickOption } from '../../support/moves.ts';
import { button, isPrivate, selects, text } from '../../support/player.ts';
import { openTable, withPair } from '../../support/table.ts';
import { transferOne } from '../../support/transfer.ts';

const ids = async (table, player) => (await table.save(player)).pokemon.map(({ id }) => id);
const pair = () => withPair([{ number: 25, candies: 9, favourite: true }, { number: 1 }], [{ number: 120 }]);
const valuesIn = ({ modal }) => modal.components.map(({ component }) => component.value);

/** Waits for the private note that follows a redrawn trade, and gives the trade's message. */
async function expectNote(pressing, words) {
  const outcome = await pressing;
  await expect.poll(() => outcome.followUps.filter(isPrivate).map(text)).toEqual([expect.stringContaining(words)]);
  return outcome.message;
}

test('Pokémon and candy change hands together, once, and only the invited player is pinged', async () => {
  const { table, ash, misty, ashIds, mistyIds } = await pair();
  const opened = (await ash.command('trade', { trainer: misty })).message;
  expect(opened.pinged).toEqual([misty.id]);
  const joined = (await misty.press(opened, 'Join')).message;
  await Promise.all([offer(ash, joined, ashIds[0]), offer(misty, joined, mistyIds[0])]);
  const resumed = (await misty.command('trade', { trainer: ash })).message;
  expect(resumed.pinged).toEqual([]);
  const form = await ash.press((await pickOption(ash, resumed, /Pikachu candy/)).message, 'Amount');
  for (const amount of ['10', '-1', '1.5', 'lots']) await expectNote(ash.submit(form, { 25: amount }), 'from 0 to 9');
  const { message } = await ash.submit(form, { 25: '4' });
  expect(text(message)).toMatch(/Ash gives.*Pikachu.*4 Pikachu candies.*Misty gives.*Staryu/s);
  await table.restart();
  await Promise.all([ash, misty, ash, misty].map((player) => player.press(message, 'Accept')));
  const [his, hers] = [await table.save(ash), await table.save(misty)];
  expect([his.pokemon.map(({ id }) => id), his.pokedex[1].candies]).toEqual([[ashIds[1], mistyIds[0]], 5]);
  expect(hers).toMatchObject({
    pokemon: [{ id: ashIds[0] }],
    pokedex: [{ number: 25, candies: 4, caught: true }, { number: 120 }],
  });
  expect(hers.pokemon[0].favourite).toBeUndefined();
});

test('an edit clears the acceptances, and an acceptance of the earlier offer does not count', async () => {
  const { table, ash, misty, ashIds, mistyIds } = await pair();
  const opened = await openTradeWith(ash, misty);
  const fair = (await offer(misty, (await offer(ash, opened, ashIds[0])).message, mistyIds[0])).message;
  const unfair = (await pickOption(ash, fair, /Take back Pikachu/)).message;
  await ash.press(unfair, 'Accept');
  const late = await misty.press(fair, 'Accept');
  expect(text(late.message)).toContain('Waiting for **Misty**');
  await expect.poll(() => late.followUps.map(text)).toEqual([expect.stringContaining('did not count')]);
  expect(text((await offer(ash, late.message, ashIds[1])).message)).not.toContain('✅');
  expect(await ids(table, misty)).toEqual(mistyIds);
});

test.each([
  ['transferred', (ash) => transferOne(ash, { species: '1', cp: 500 })],
  ['evolved', async (ash) => ash.press((await ash.command('pokemon', { pokemon: '1' })).message, 'Evolve')],
  ['powered up', async (ash) => ash.press((await ash.command('pokemon', { pokemon: '1' })).message, 'Power up')],
])('nothing is locked, and a Pokémon %s meanwhile stops the commit', async (_, meddle) => {
  const { table, ash, misty, ashIds } = await withPair([{ number: 1, candies: 10 }], []);
  const { message } = await offerGift(ash, misty, ashIds[0]);
  await meddle(ash);
  expect(text((await misty.press(message, 'Accept')).message)).not.toMatch(/complete|✅/);
  expect(await ids(table, misty)).toEqual([]);
});

test('a Pokémon offered to two trainers goes to one', async () => {
  const { table, ash, misty, ashIds } = await withPair([{ number: 1 }], []);
  const takers = [misty, table.player()];
  const gifts = [await offerGift(ash, takers[0], ashIds[0]), await offerGift(ash, takers[1], ashIds[0])];
  await Promise.all(takers.map((taker, at) => taker.press(gifts[at].message, 'Accept')));
  expect((await Promise.all([ash, ...takers].map((player) => ids(table, player)))).flat()).toEqual(ashIds);
});

test.each([
  ['is cancelled', ({ misty }, message) => misty.press(message, 'Cancel'), 'cancelled'],
  ['expires', ({ table }) => table.world.pass(TRADE_LIFE), 'expired'],
  ['loses its partner', async ({ ash }) => deleteAccount(ash), 'deleted their account'],
])('an offer that %s says so', async (_, end, words) => {
  const scene = await pair();
  const { message } = await offerGift(scene.ash, scene.misty, scene.ashIds[1]);
  await end(scene, message);
  expect(text((await scene.misty.press(message, 'Accept')).message)).toContain(words);
  expect(await ids(scene.table, scene.misty)).toEqual(scene.mistyIds);
});

test('oneself, a bot, a DM, a stranger, an empty offer and a full box each get a private message', async () => {
  const { table, ash, misty, ashIds } = await pair();
  const said = ({ message }) => isPrivate(message) && text(message);
  for (const command of ['trade', 'duel']) {
    expect(said(await ash.command(command, { trainer: ash }))).toContain('other than yourself');
    expect(said(await ash.command(command, { trainer: table.player({ bot: true }) }))).toContain('Bots');
    expect(said(await ash.in('dm').command(command, { trainer: misty }))).toContain('cannot see this chat');
  }
  expect(said(await ash.press((await ash.command('trade', { trainer: misty })).message, 'Accept'))).toContain(
    'Nothing is on offer',
  );
  const { message } = await offerGift(ash, misty, ashIds[1]);
  expect(said(await table.player().press(message, 'Accept'))).toContain('another trainer');
  await table.as(misty, async ({ trainer }) => trainer.box.push(49_999));
  expect(said(await misty.press(message, 'Accept'))).toContain('full box');
  expect(await ids(table, ash)).toEqual(ashIds);
});

test('a long box is paged and searched from its menu', async () => {
  const { ash, misty } = await withPair(
    Array.from({ length: 40 }, (_, at) => ({ number: at + 1, at })),
    [],
  );
  const paged = (await pickOption(ash, (await ash.command('trade', { trainer: misty })).message, /More/)).message;
  const offered = (await pickOption(ash, paged, /Pikachu/)).message;
  const found = (await ash.submit(await ash.press(offered, 'Find'), { search: 'bulba' })).message;
  expect(text((await pickOption(ash, found, /^Bulbasaur/)).message)).toMatch(/Pikachu.*Bulbasaur/s);
});

describe('forms', () => {
  test('amounts open with their present values, keep what was refused, and take "1,000"', async () => {
    const { ash, misty } = await withPair(
      [
        { number: 25, candies: 1500 },
        { number: 1, candies: 3 },
      ],
      [],
    );
    let message = await openTradeWith(ash, misty);
    for (const candy of [/^Pikachu candy/, /^Bulbasaur candy/]) ({ message } = await pickOption(ash, message, candy));
    expect(valuesIn(await misty.press(message, 'Amount'))).toEqual([undefined]);
    const form = await ash.press(message, 'Amount');
    expect(valuesIn(form)).toEqual([undefined, '1', '1']);

    message = await expectNote(ash.submit(form, { 25: '1,000', 1: '30' }), 'from 0 to 3');
    expect(text(message)).toContain('1 Pikachu candy');
    const again = await ash.press(message, 'Amount');
    expect(valuesIn(again)).toEqual([undefined, '1,000', '30']);

    ({ message } = await ash.submit(again, { 25: '1,000', 1: '' }));
    expect(text(message)).toContain('1,000 Pikachu candies');
    expect(valuesIn(await ash.press(message, 'Amount'))).toEqual([undefined, '1000']);
  });

  test('no option of a menu opens one, and a search that finds nothing says so and can be corrected', async () => {
    const { ash, misty } = await withPair(
      Array.from({ length: 16 }, () => ({ number: 1, candies: 1 })),
      [],
    );
    const { message } = await ash.command('trade', { trainer: misty });
    for (const select of selects(message)) {
      for (const { value } of [select.options[0], select.options.at(-1)]) {
        expect((await ash.choose(message, [value], select)).modal).toBeUndefined();
      }
    }
    const searched = await expectNote(
      ash.submit(await ash.press(message, 'Find'), { search: 'zzz' }),
      'matches **zzz**',
    );
    expect(valuesIn(await ash.press(searched, 'Find'))).toEqual(['zzz']);
  });
});

describe('an old copy of a trade', () => {
  test('tells how that trade ended, whatever the two have done since', async () => {
    const { table, ash, misty, ashIds } = await pair();
    const cancelled = (await offerGift(ash, misty, ashIds[0])).message;
    await misty.press(cancelled, 'Cancel');
    const expired = (await offerGift(ash, misty, ashIds[0])).message;
    table.world.pass(TRADE_LIFE);
    const done = (await offerGift(ash, misty, ashIds[0])).message;
    expect(button((await misty.press(done, 'Accept')).message, 'Home')).toBeDefined();
    const story = async (copy, label) => text((await misty.press(copy, label)).message);
    expect(await story(cancelled, 'Accept')).toMatch(/^Trade cancelled\nNothing changed hands/);
    expect(await story(expired, 'Accept')).toMatch(/^This offer has expired\nNothing changed hands/);
    expect(await story(done, 'Cancel')).toMatch(/Trade complete.*Pikachu/s);

    const latest = (await offerGift(ash, misty, ashIds[1])).message;
    expect(await story(done, 'Cancel')).toContain('went through earlier');
    expect(await story(done, 'Accept')).toContain('went through earlier');
    expect(await story(latest, 'Cancel')).toContain('Nothing changed hands');
    expect(await story(done, 'Accept')).toContain('went through earlier');
  });

  test('does not deny a trade whose record is gone', async () => {
    const { ash, misty, ashIds } = await pair();
    const { message } = await offerGift(ash, misty, ashIds[0]);
    await misty.press(message, 'Accept');
    await deleteAccount(ash);
    expect(text((await misty.press(message, 'Accept')).message)).toContain('no record of how it ended');
  });
});

test('a second Accept and a seventh Pokémon say why they did nothing', async () => {
  const { ash, misty, ashIds } = await withPair(Array(7).fill({ number: 1 }), []);
  let { message } = await offerGift(ash, misty, ashIds[0]);
  message = await expectNote(ash.press(message, 'Accept'), 'up to **Misty**');
  for (const id of ashIds.slice(1, 6)) ({ message } = await offer(ash, message, id));
  await expectNote(offer(ash, message, ashIds[6]), 'room for 6 Pokémon');
});

test('a trade that was opened while the clock was far ahead still expires', async () => {
  const { table, ash, misty, ashIds } = await pair();
  table.world.pass(400 * DAY);
  const { message } = await offerGift(ash, misty, ashIds[0]);
  table.world.pass(-400 * DAY);
  await ash.command('trade', { trainer: misty });
  table.world.pass(TRADE_LIFE);
  expect(text((await misty.press(message, 'Accept')).message)).toContain('expired');
});

test("an unreadable trade is replaced, and a partner's unreadable save stops only that trade", async () => {
  const table = await openTable({ expectErrors: true });
  const [ash, misty, brock] = ['Ash', 'Misty', 'Brock'].map((name) => table.player({ name }));
  const [gift] = await table.give(ash, { number: 1 });
  await offerGift(ash, misty, gift);
  await damage(table, 'trade:%');
  const { message } = await offerGift(ash, misty, gift);

  await damage(table, `trainer:${misty.id}`);
  expect(text((await ash.press(message, 'Accept')).message)).toContain('cannot read the save of **Misty**');
  expect(text((await ash.press(message, 'Cancel')).message)).toContain('cancelled');
  table.world.pass(8 * DAY);
  const toBrock = await offerGift(ash, brock, gift);
  expect(text((await brock.press(toBrock.message, 'Accept')).message)).toContain('Trade complete');
});
