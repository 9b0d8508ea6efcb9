// Nothing tells a buyer, a seller or the channel who is on the other side of a sale.
import { expect, test } from 'vitest';
import { tagOf } from '../../../src/modes/market/moves/tags.ts';
import { marketAliases, marketTags, shelfPages } from '../../../src/modes/market/records.ts';
import { damage } from '../../support/damage.ts';
import { giveCoins } from '../../support/give.ts';
import { askToBuy, askToList, buyCheapest, sellerOf } from '../../support/market.ts';
import { deleteAccount, pickOption } from '../../support/moves.ts';
import { isPrivate, selects, text } from '../../support/player.ts';
import { rowsOf } from '../../support/rows.ts';
import { openTable } from '../../support/table.ts';

async function withListings(count, options) {
  const table = await openTable(options);
  const seller = await sellerOf(table, ...Array.from({ length: count }, (_, at) => ({ number: 25, price: 10 + at })));
  const buyer = table.player();
  await giveCoins(table, buyer, 100);
  return { table, seller, buyer };
}

test('a buyer’s screens hold nothing that stands for the seller', async () => {
  const { table, seller, buyer } = await withListings(10);
  const { alias } = await table.game.store.peek(marketTags, tagOf(seller.id));
  const offers = (await buyer.command('market', { species: '25' })).message;
  const screens = JSON.stringify(
    [offers, await askToBuy(buyer, 25), await buyCheapest(buyer, 25)].map(({ embeds, components }) => [
      embeds,
      components,
    ]),
  );
  for (const mark of [seller.id, tagOf(seller.id), alias]) expect(screens).not.toMatch(new RegExp(`${mark}\\b`));
});

test('every screen is private, also when it is opened from a public Home', async () => {
  const { table, buyer } = await withListings(1);
  const [id] = await table.give(buyer, { number: 1 });
  const home = (await buyer.command('profile')).message;
  expect(isPrivate(home)).toBe(false);
  const more = (await buyer.press(home, 'More…')).message;
  const market = (await buyer.press(more, 'Market')).message;
  const stall = await buyer.press(market, 'My stall');
  expect(stall.updated).toBe(true);
  const screens = [market, stall.message, await buyCheapest(buyer, 25), await askToList(buyer, id, 10)];
  expect(screens.map(isPrivate)).toEqual([true, true, true, true]);
});

test('an offer that 0.1.0 shelved and posted under its seller’s tag is sold, and the tag is not posted again', async () => {
  const { table, seller, buyer } = await withListings(1);
  const tag = tagOf(seller.id);
  const { key } = (await rowsOf(table.databasePath)).find((row) => row.key.startsWith('shelf:'));
  await table.as(seller, async ({ tx }) => {
    const { offers } = await tx.edit(shelfPages, key.slice('shelf:'.length));
    tx.delete(marketAliases, offers[0].seller);
    tx.set(marketTags, tag, { trainerId: seller.id });
    offers[0].seller = tag;
  });
  const { message } = await buyer.command('market', { species: '25' });
  const [menu] = selects(message);
  const posted = menu.options[0].value.replace('..', `.${tag}.`);
  const question = (await buyer.choose(message, [posted], menu)).message;
  expect(JSON.stringify([message, question])).not.toContain(tag);
  expect(text((await buyer.press(question, /^Buy for/)).message)).toContain('is yours');
});

test('the pages below a damaged one hold nothing that leads to a deleted seller', async () => {
  const { table, seller, buyer } = await withListings(10, { expectErrors: true });
  await damage(table, 'shelf:%:root');
  await sellerOf(table, { number: 25, price: 50 });
  await deleteAccount(seller);
  expect(JSON.stringify(await rowsOf(table.databasePath))).not.toMatch(new RegExp(`${seller.id}|${tagOf(seller.id)}`));
  const { message } = await buyer.command('market', { species: '25' });
  expect(text((await pickOption(buyer, message, /./)).message)).toContain('50 coins');
});
