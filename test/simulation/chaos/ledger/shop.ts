// Every item was given or paid for, every purchase cost its price, and an item loses searches only to a search.
import { sum } from './books.ts';
import { netGiftOf } from './gifts.ts';

const ITEM_PRICES = { lure: 80, charm: 150, incense: 100, radar: 300 };
const SEARCH_ITEMS = ['lure', 'charm', 'radar'];
const ITEM_SEARCHES = 50;
const CANDY_PRICES = { common: 10, uncommon: 20, rare: 30, legendary: 40 };

export const itemsUsedBy = ({ rise }, id, item) => rise('bags', id, ({ used }) => used[item]);

function itemsBoughtBy(change, id) {
  return Object.entries(ITEM_PRICES).map(([item, price]) => {
    const gained = change.rise('bags', id, ({ held }) => held[item]) + itemsUsedBy(change, id, item);
    return { amount: gained - netGiftOf(change, id, item), price };
  });
}

/** Any candy that a trainer gained in a commit in which they paid the shop. */
export function candyBoughtBy({ before, after, catalog, spent }, id) {
  if (spent(id, 'shop') === 0) return [];
  const [old, now] = [before, after].map(({ candy }) => candy.filter(({ owner }) => owner === id));
  const had = new Map(old.map(({ number, candies }) => [number, candies]));
  return now.map(({ number, candies }) => ({
    amount: candies - (had.get(number) ?? 0),
    price: CANDY_PRICES[catalog.byNumber.get(number).rarity],
  }));
}

function* auditPurchases(change, id) {
  const items = itemsBoughtBy(change, id);
  if (items.some(({ amount }) => amount < 0)) yield 'an item went nowhere';
  const cost = sum([...items, ...candyBoughtBy(change, id)], ({ amount, price }) => amount * price);
  if (change.spent(id, 'shop') !== cost) yield 'a purchase does not add up';
  const bought = sum(items, ({ amount }) => amount);
  change.count('itemsBought', bought);
}

function* auditUse(change, id) {
  const { before, after, rise, count } = change;
  const uses = Object.keys(ITEM_PRICES).map((item) => itemsUsedBy(change, id, item));
  if ([...uses, rise('bags', id, ({ step }) => step)].some((amount) => amount < 0)) yield 'a count of items went back';
  const searched = before.trainers.get(id)?.encounter?.id !== after.trainers.get(id).encounter?.id;
  for (const item of SEARCH_ITEMS) {
    const added = itemsUsedBy(change, id, item) * ITEM_SEARCHES;
    const lost = added - rise('bags', id, ({ searchesLeft }) => searchesLeft[item]);
    if (lost !== 0 && lost !== Number(searched)) yield "an item's searches do not add up";
    count('itemSearches', lost);
  }
}

export function* auditShop(change) {
  for (const id of change.ids) {
    yield* auditPurchases(change, id);
    yield* auditUse(change, id);
  }
}
