import { expect, test } from 'vitest';
import { meetWild, pickSpecies } from '../../src/engine/catching/wild.ts';
import { seededDice } from '../../src/engine/dice.ts';
import { drawSpawn } from '../../src/engine/server/spawn-odds.ts';
import { bundledCatalog as catalog, content } from '../support/content.ts';

const DRAWS = 20_000;
const kanto = catalog.regions[0].species;

function sharesOf(draw) {
  const dice = seededDice(3);
  const shares = { common: 0, uncommon: 0, rare: 0, legendary: 0, shiny: 0 };
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const { number, shiny } = draw(dice);
    shares[catalog.byNumber.get(number).rarity] += 1 / DRAWS;
    if (shiny) shares.shiny += 1 / DRAWS;
  }
  return shares;
}

test('a spawn has better odds than a search at the longest streak, and under half are common', () => {
  const search = sharesOf((dice) => meetWild(dice, content, pickSpecies(dice, content, kanto, 10, []), 10));
  const spawn = sharesOf((dice) => drawSpawn(dice, content, [], []));
  expect(spawn.common).toBeLessThan(0.5);
  expect(spawn.rare + spawn.legendary).toBeGreaterThan(1.3 * (search.rare + search.legendary));
  expect(spawn.shiny).toBeGreaterThan(2 * search.shiny);
});

test.each([
  [[], ['Kanto']],
  [['Atlantis'], ['Kanto']],
  [
    ['Hoenn', 'Johto', 'Atlantis'],
    ['Hoenn', 'Johto'],
  ],
])('with %j chosen, spawns come from %j', (chosen, wanted) => {
  const dice = seededDice(1);
  const met = Array.from({ length: 100 }, () => catalog.byNumber.get(drawSpawn(dice, content, chosen, []).number));
  expect([...new Set(met.map(({ region }) => region))].sort()).toEqual(wanted);
});
