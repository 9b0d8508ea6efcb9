// The auditor of coins must be able to fail, so each of its checks is shown a commit that breaks it.
import { expect, test } from 'vitest';
import { bundledCatalog } from '../../src/content/bundled.ts';
import { auditCoins } from './coin-ledger.ts';

function books({ coins = 500, earned = {}, spent = {}, income = 0, candies = 0, ...bag } = {}) {
  const ofAsh = (value) => new Map([['ash', value]]);
  return {
    trainers: ofAsh({ encounter: null }),
    wallets: ofAsh({ coins, earned, spent }),
    bags: ofAsh({ step: 0, held: {}, used: {}, searchesLeft: {}, ...bag }),
    allowances: ofAsh({ day: 1, used: { income } }),
    candy: [{ owner: 'ash', number: 1, candies }],
  };
}

const charm = { used: { charm: 1 }, searchesLeft: { charm: 50 } };

test.each([
  ['a fair purchase', { ...charm, coins: 350, spent: { shop: 150 } }, []],
  ['coins from nowhere', { coins: 501 }, ['coins do not add up']],
  ['a free item', charm, ['a purchase does not add up']],
  ['cheap candy', { coins: 495, spent: { shop: 5 }, candies: 2 }, ['a purchase does not add up']],
  ['searches from nowhere', { searchesLeft: { lure: 1 } }, ["an item's searches do not add up"]],
  ['income that skips the taper', { coins: 900, earned: { gym: 400 }, income: 400 }, ['the taper does not add up']],
  ['a candy too many', { coins: 800, earned: { candy: 300 }, income: 301 }, ['candy was sold for nothing']],
])('%s', (_, after, violations) => {
  expect([...auditCoins(books(), books(after), bundledCatalog, {})]).toEqual(violations);
});
