import { expect, test } from 'vitest';
import { countSearch, scheduleComeback } from '../../src/engine/catching/comebacks.ts';
import { meetWild, pickSpecies, pickWrongPlace, shinyChance } from '../../src/engine/catching/wild.ts';
import { seededDice } from '../../src/engine/dice.ts';
import { catalogOf } from '../../src/engine/species.ts';
import { bundledCatalog, content, rules } from '../support/content.ts';

const kanto = bundledCatalog.regions[0].species;
const share = (items, test) => items.filter(test).length / items.length;

function meetMany(count, { streak = 0, timesRight = 0, missed = [], odds = [] } = {}) {
  const dice = seededDice(7);
  return Array.from({ length: count }, () =>
    meetWild(dice, content, pickSpecies(dice, content, kanto, streak, missed, odds), streak, timesRight, odds),
  );
}

test.each([0, 1, 4])('after %i right answers, neither place nor size gives the answer away', (timesRight) => {
  const wilds = meetMany(6000, { timesRight });
  expect(wilds.filter(({ choices, number }) => new Set(choices).size !== 3 || !choices.includes(number))).toEqual([]);
  for (const at of [0, 1, 2]) {
    expect(Math.abs(share(wilds, ({ choices, number }) => choices[at] === number) - 1 / 3)).toBeLessThan(0.02);
    expect(
      Math.abs(share(wilds, ({ choices, number }) => choices.toSorted((a, b) => a - b)[at] === number) - 1 / 3),
    ).toBeLessThan(0.03);
  }
});

test('decoys close in as a species is learnt', () => {
  const widest = (timesRight) =>
    Math.max(...meetMany(500, { timesRight }).map(({ choices }) => Math.max(...choices) - Math.min(...choices)));
  expect(widest(0)).toBeGreaterThan(120);
  expect(widest(1)).toBeLessThanOrEqual(50);
  expect(widest(9)).toBeLessThanOrEqual(12);
});

test('three species are enough, and CP stays in range for the weakest and strongest', () => {
  const dice = seededDice(1);
  const catalog = catalogOf([1, 1000, 9000].map((strength, at) => ({ ...kanto[at], strength })));
  const wilds = catalog.all.flatMap((species) =>
    Array.from({ length: 200 }, () => meetWild(dice, { catalog, rules }, species, 0, 9)),
  );
  expect(new Set(wilds.map(({ choices }) => choices.toSorted().join()))).toEqual(new Set(['1,2,3']));
  expect([Math.min(...wilds.map(({ cp }) => cp)), Math.max(...wilds.map(({ cp }) => cp))]).toEqual([1, 3000]);
});

test('a streak improves the odds of shinies and of rare species, up to a cap', () => {
  expect([shinyChance(rules, 0), shinyChance(rules, 10), shinyChance(rules, 500)]).toEqual([
    1 / 256,
    1.5 / 256,
    1.5 / 256,
  ]);
  const rare = (streak) =>
    share(meetMany(4000, { streak }), ({ number }) => bundledCatalog.byNumber.get(number).rarity === 'rare');
  expect(rare(10)).toBeGreaterThan(5 * rare(0));
  const shinies = meetMany(12_800).filter(({ shiny }) => shiny).length;
  expect(shinies).toBeGreaterThan(30);
  expect(shinies).toBeLessThan(70);
});

test('a missed number comes back sooner', () => {
  expect(share(meetMany(2000, { missed: [150] }), ({ number }) => number === 150)).toBeCloseTo(0.1, 1);
  expect(share(meetMany(2000), ({ number }) => number === 150)).toBeLessThan(0.005);
});

test('wherever a clue falls, the two numbers that are left are equally likely', () => {
  const dice = seededDice(3);
  const clued = meetMany(6000).map((wild) => ({
    answer: wild.choices.indexOf(wild.number),
    struck: pickWrongPlace(dice, wild),
  }));
  expect(clued.filter(({ answer, struck }) => answer === struck)).toEqual([]);
  for (const place of [0, 1, 2]) {
    const struckHere = clued.filter(({ struck }) => struck === place);
    expect(share(struckHere, ({ answer }) => answer === (place + 1) % 3)).toBeCloseTo(0.5, 1);
  }
});

test('however many escape together, each one that is promised is back within 20 searches', () => {
  const dice = seededDice(5);
  const comebacks = [];
  const escaped = meetMany(25).map((wild, at) => ({ ...wild, cp: at + 1 }));
  const promised = escaped.filter((wild) => scheduleComeback(dice, comebacks, wild));
  const returned = Array.from({ length: 20 }, () => countSearch(comebacks)).filter(Boolean);
  expect(promised).toHaveLength(18);
  expect(new Set(returned.map(({ cp }) => cp))).toEqual(new Set(promised.map(({ cp }) => cp)));
  expect(comebacks).toEqual([]);
});

const speciesOfWild = ({ number }) => bundledCatalog.byNumber.get(number);

test('each feature gets its share of the draws, the earlier one first', () => {
  const odds = [{ featured: { share: 0.5, types: ['Dragon'] } }, { featured: { share: 0.2, species: [150] } }];
  const wilds = meetMany(3000, { odds });
  expect(share(wilds, (wild) => speciesOfWild(wild).types.includes('Dragon'))).toBeCloseTo(0.5, 1);
  expect(share(wilds, ({ number }) => number === 150)).toBeCloseTo(0.1, 1);
});

test('a feature brings nothing from outside the pool, and a type brings no legendary', () => {
  const dice = seededDice(2);
  const pool = [16, 19, 146].map((number) => bundledCatalog.byNumber.get(number));
  const odds = [{ featured: { share: 1, types: ['Fire'], species: [152] } }];
  const drawn = Array.from({ length: 100 }, () => pickSpecies(dice, content, pool, 0, [], odds).number);
  expect(new Set(drawn)).toEqual(new Set([16, 19]));
});

test('shiny multipliers multiply, and better rarity draws as a longer streak does', () => {
  expect(share(meetMany(2000, { odds: [{ shiny: 8 }, { shiny: 16 }] }), ({ shiny }) => shiny)).toBeCloseTo(0.5, 1);
  const choicesOf = (wilds) => wilds.map(({ choices }) => choices);
  expect(choicesOf(meetMany(200, { streak: 2, odds: [{ rarity: 5 }] }))).toEqual(
    choicesOf(meetMany(200, { streak: 7 })),
  );
});
