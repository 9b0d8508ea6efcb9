// The auditors must be able to fail, so they are shown commits that break the rules.
import { expect, test } from 'vitest';
import { newTrainer } from '../../../../src/engine/trainer.ts';
import { bundledCatalog } from '../../../support/content.ts';
import { createLedger } from './ledger.ts';

const pikachu = { id: 'pikachu', number: 25, cp: 500 };
const trainer = (id, changes) => ({ [`trainer:${id}`]: { ...newTrainer(id, id), speciesSeen: 1, ...changes } });
const holds = (id, ...pokemon) => ({ ...trainer(id, { box: [pokemon.length] }), [`box:${id}:0`]: pokemon });
const wallet = (coins, earned = {}, spent = {}, id = 'ash') => ({ [`wallet:${id}`]: { coins, earned, spent } });
const bag = (changes) => ({ 'bag:ash': { step: 0, held: {}, used: {}, searchesLeft: {}, ...changes } });
const candy = (candies) => ({ 'dex:ash:0': [{ number: 1, candies }] });
const income = (amount) => ({ 'allowances:ash': { day: 1, used: { income: amount } } });
const gift = (prize) => ({
  'gifts:ash': [{ id: 'gift', prize, takenBack: 0 }],
  'actions:host': [{ id: 'gift', deed: { kind: 'gave' } }],
});
const charm = bag({ used: { charm: 1 }, searchesLeft: { charm: 50 } });

const START = [holds('ash', pikachu), holds('misty'), wallet(500), candy(301)];

function violationsOf(records) {
  const ledger = createLedger(() => ({ catalog: bundledCatalog, now: () => 0 }));
  function commit(parts) {
    const writes = Object.assign({}, ...parts);
    const texts = Object.values(writes).map((value) => value && JSON.stringify({ value }));
    ledger.observe(Object.keys(writes), texts);
  }
  commit(START);
  ledger.auditing = true;
  commit(records);
  return ledger.violations.map((violation) => violation.split(', after')[0]);
}

test.each([
  ['a purchase', [charm, wallet(350, {}, { shop: 150 })]],
  ['a gift of coins', [gift({ kind: 'coins', count: 5 }), wallet(505, { gift: 5 })]],
  ['a gift of items', [gift({ kind: 'item', item: 'lure', count: 2 }), bag({ held: { lure: 2 } })]],
])('%s passes', (_, records) => {
  expect(violationsOf(records)).toEqual([]);
});

test.each([
  ['a Pokémon is in two places', [holds('misty', pikachu)]],
  ['a Pokémon went nowhere', [holds('ash')]],
  ['a Pokémon came from nowhere', [holds('misty', { ...pikachu, id: 'another' })]],
  ['the Pokémon that changed hands are not those agreed', [holds('ash'), holds('misty', pikachu)]],
  ['candy does not add up', [candy(302)]],
  ['coins do not add up', [wallet(501)]],
  ['the coins that changed hands are not those agreed', [wallet(499), wallet(1, {}, {}, 'misty')]],
  ['given coins do not add up', [gift({ kind: 'coins', count: 5 }), wallet(510, { gift: 10 })]],
  ["a raid's coins do not add up", [wallet(520, { raid: 20 }), income(20)]],
  ['the fees do not add up', [wallet(499, {}, { 'market-fee': 1 })]],
  ['the taper does not add up', [wallet(900, { gym: 400 }), income(400)]],
  ['candy was sold for nothing', [wallet(800, { candy: 300 }), income(301), candy(0)]],
  ['a purchase does not add up', [charm]],
  ['a purchase does not add up', [wallet(495, {}, { shop: 5 }), candy(303)]],
  ['an item went nowhere', [gift({ kind: 'item', item: 'lure', count: 2 }), bag({ held: { lure: 1 } })]],
  ["an item's searches do not add up", [bag({ searchesLeft: { lure: 1 } })]],
  ['a wallet record has no owner', [wallet(0, {}, {}, 'brock')]],
  ['a language record outlived its trainer', [{ 'trainer:misty': undefined, 'language:misty': 'de' }]],
])('%s', (violation, records) => {
  expect(violationsOf(records)).toContain(violation);
});
