// The auditor's part for coins and items. Prices and the taper are written out again, not imported.
import { createHash } from 'node:crypto';
import { itemsGiven } from './gift-ledger.ts';

const ITEM_PRICES = { lure: 80, charm: 150, incense: 100, radar: 300 };
const SEARCH_ITEMS = ['lure', 'charm', 'radar'];
const ITEM_SEARCHES = 50;
const CANDY_PRICES = { common: 10, uncommon: 20, rare: 30, legendary: 40 };
const REPEATABLE = ['candy', 'battle', 'gym', 'trail', 'raid'];
const within = (income, from, to) => Math.max(0, Math.min(income, to) - from);
const paidFor = (income) =>
  Math.floor(within(income, 0, 300) + within(income, 300, 600) / 2 + within(income, 600, 1000) / 4);

/** What a run must have seen, to have tested the shop. */
export const COIN_EVENTS = ['candySold', 'candyBought', 'itemsBought', 'itemSearches'];

const NO_WALLET = { coins: 0, earned: {}, spent: {} };
const NO_BAG = { step: 0, held: {}, used: {}, searchesLeft: {} };
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const rise = (before, after, key) => (after[key] ?? 0) - (before[key] ?? 0);
const rises = (before, after) => Object.keys({ ...before, ...after }).map((key) => rise(before, after, key));

export const coinBooksOf = (byOwner) => ({
  wallets: byOwner('wallet'),
  bags: byOwner('bag'),
  allowances: byOwner('allowances'),
  residues: byOwner('residue'),
});

/** One who deleted their account carries on from what they had used, which is kept under a hash of their id. */
function allowancesOf({ allowances, residues }, id) {
  if (allowances.has(id)) return allowances.get(id);
  const hash = createHash('sha256').update(`residue:${id}`).digest('hex').slice(0, 20);
  return residues?.get(hash[0])?.[hash]?.allowances;
}

/** The day's income before a commit and after it, ahead of the taper. */
function incomesOf(before, after, id) {
  const [old, now] = [before, after].map((books) => allowancesOf(books, id));
  if (!after.allowances.has(id)) return [0, 0];
  return [old?.day === now?.day ? (old?.used.income ?? 0) : 0, now?.used.income ?? 0];
}

/** What one commit did to the coins and items of each trainer who is there after it. */
function accountsOf(before, after, catalog) {
  return [...after.trainers.keys()].map((id) => {
    const [oldWallet, wallet] = [before, after].map(({ wallets }) => wallets.get(id) ?? NO_WALLET);
    const [oldBag, bag] = [before, after].map(({ bags }) => bags.get(id) ?? NO_BAG);
    const [oldIncome, income] = incomesOf(before, after, id);
    const gainOf = (item) =>
      rise(oldBag.held, bag.held, item) + rise(oldBag.used, bag.used, item) - itemsGiven(before, after, id, item);
    const gains = Object.keys({ ...oldBag.held, ...bag.held, ...bag.used }).map((item) => [item, gainOf(item)]);
    const spentInShop = rise(oldWallet.spent, wallet.spent, 'shop');
    const candyGains = spentInShop > 0 ? candyGainsOf(before, after, id) : [];
    return {
      oldWallet,
      wallet,
      oldBag,
      bag,
      oldIncome,
      income,
      spentInShop,
      itemsBought: total(gains.map(([, gain]) => gain)),
      itemsCost: total(gains.map(([item, gain]) => gain * ITEM_PRICES[item])),
      candyBought: total(candyGains.map(({ gain }) => gain)),
      candyCost: total(candyGains.map(({ number, gain }) => gain * CANDY_PRICES[catalog.byNumber.get(number).rarity])),
      candySold: rise(oldWallet.earned, wallet.earned, 'candy') > 0 ? income - oldIncome : 0,
      searched: before.trainers.get(id)?.encounter?.id !== after.trainers.get(id).encounter?.id,
    };
  });
}

function candyGainsOf(before, after, id) {
  const [old, now] = [before, after].map(({ candy }) => candy.filter(({ owner }) => owner === id));
  const had = new Map(old.map(({ number, candies }) => [number, candies]));
  return now.map(({ number, candies }) => ({ number, gain: candies - (had.get(number) ?? 0) }));
}

/** The candy that the shop made and the Professor took, which the candy's own audit must allow for. */
export function candyTraded(before, after, catalog) {
  const accounts = accountsOf(before, after, catalog);
  return {
    bought: total(accounts.map(({ candyBought }) => candyBought)),
    sold: total(accounts.map(({ candySold }) => candySold)),
  };
}

/** How many searches each item lost, beyond those that using one added. */
const searchesSpent = ({ oldBag, bag }) =>
  SEARCH_ITEMS.map(
    (item) => rise(oldBag.used, bag.used, item) * ITEM_SEARCHES - rise(oldBag.searchesLeft, bag.searchesLeft, item),
  );

function* auditAccount(account) {
  const { oldWallet, wallet, oldBag, bag, oldIncome, income } = account;
  const counters = [
    ...rises(oldWallet.earned, wallet.earned),
    ...rises(oldWallet.spent, wallet.spent),
    ...rises(oldBag.used, bag.used),
    bag.step - oldBag.step,
  ];
  if (counters.some((change) => change < 0)) yield 'a count of coins or items went back a step';
  const repeatable = total(REPEATABLE.map((source) => rise(oldWallet.earned, wallet.earned, source)));
  if (repeatable !== paidFor(income) - paidFor(oldIncome)) yield 'the taper does not add up';
  if (account.candySold > 0 && paidFor(income - 1) === paidFor(income)) yield 'candy was sold for nothing';
  if (account.spentInShop !== account.itemsCost + account.candyCost) yield 'a purchase does not add up';
  if (searchesSpent(account).some((spent) => spent !== 0 && spent !== Number(account.searched)))
    yield "an item's searches do not add up";
}

/** Coins may pass between trainers, but the sum of all changes only by what was earned and spent. */
export function* auditCoins(before, after, catalog, tally) {
  // Deleting an account does not reset the day's taper, so the books keep what the trainer had used.
  after.allowances = new Map([...before.allowances, ...after.allowances]);
  if ([...after.wallets.keys(), ...after.bags.keys()].some((id) => !after.trainers.has(id)))
    yield 'coins or items have no owner';
  const accounts = accountsOf(before, after, catalog);
  const sumOf = (amount) => total(accounts.map(amount));
  const made = sumOf(({ oldWallet, wallet }) => total(rises(oldWallet.earned, wallet.earned)));
  const spent = sumOf(({ oldWallet, wallet }) => total(rises(oldWallet.spent, wallet.spent)));
  if (sumOf(({ oldWallet, wallet }) => wallet.coins - oldWallet.coins) !== made - spent) yield 'coins do not add up';

  for (const account of accounts) {
    yield* auditAccount(account);
    const events = { ...account, itemSearches: total(searchesSpent(account)) };
    for (const event of COIN_EVENTS) tally[event] = (tally[event] ?? 0) + events[event];
  }
}
