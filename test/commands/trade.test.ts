import { expect, test } from 'vitest';
import { TRADE_LIFE } from '../../src/engine/trade/trade.ts';
import { offer, offerGift, pickOption } from '../support/moves.ts';
import { isPrivate, text } from '../support/player.ts';
import { withPair } from '../support/table.ts';

const ids = async (table, player) => (await table.save(player)).pokemon.map(({ id }) => id);
const pair = () => withPair([{ number: 25, candies: 9, favourite: true }, { number: 1 }], [{ number: 120 }]);

test('Pokémon and candy change hands together, once, and only the invited player is pinged', async () => {
  const { table, ash, misty, ashIds, mistyIds } = await pair();
  const opened = (await ash.command('trade', { trainer: misty })).message;
  expect(opened.pinged).toEqual([misty.id]);
  await Promise.all([offer(ash, opened, ashIds[0]), offer(misty, opened, mistyIds[0])]);
  const resumed = (await misty.command('trade', { trainer: ash })).message;
  expect(resumed.pinged).toEqual([]);
  const form = await pickOption(ash, resumed, /Pikachu candy/);
  for (const amount of ['10', '-1', '1.5', 'lots'])
    expect(text((await ash.submit(form, { 25: amount })).message)).toContain('from 0 to 9');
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
  const opened = (await ash.command('trade', { trainer: misty })).message;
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
  ['transferred', (ash) => ash.command('transfer', { species: '1', cp: 500 })],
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
  [
    'loses its partner',
    async ({ ash }) => ash.press((await ash.command('account delete')).message, /Delete/),
    'deleted their account',
  ],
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
  const found = (await ash.submit(await pickOption(ash, offered, /Find/), { search: 'bulba' })).message;
  expect(text((await pickOption(ash, found, /^Bulbasaur/)).message)).toMatch(/Pikachu.*Bulbasaur/s);
});
