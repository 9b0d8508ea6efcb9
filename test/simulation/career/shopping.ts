// What the simulated player sells and buys.

import { evolutionCost } from '../../../src/engine/collection/growth.ts';
import { caughtNumbers } from '../../../src/engine/collection/pokedex.ts';
import { isRefused } from '../../../src/engine/refusal.ts';
import { evolutionsNeeded } from '../../../src/engine/shop/spare-candy.ts';
import { coinsOf } from '../../../src/game/coins/coins.ts';
import { readBox } from '../../../src/game/collection/box.ts';
import { readDex } from '../../../src/game/collection/dex.ts';
import { play } from '../../../src/game/play.ts';
import { readBag } from '../../../src/game/shop/bag.ts';
import { buyCandy } from '../../../src/game/shop/candy.ts';
import { sellSpareCandy } from '../../../src/game/shop/professor.ts';
import { startItem } from '../../../src/game/shop/shop.ts';

export async function sellCandy(visit) {
  const { digest } = await sellSpareCandy(visit);
  if (digest) await sellSpareCandy(visit, digest);
}

/** The simulation's store never rolls a move back, so a refusal here could leave the save wrong. */
function expectDone(result) {
  if (isRefused(result)) throw new Error(`The shop refused: ${result.refused}`);
  return true;
}

export async function buyCandyIfAffordable(visit, species, count) {
  if ((await play(visit, coinsOf)) < count * visit.game.content.rules.prices.candy[species.rarity]) return false;
  const { step } = await play(visit, readBag);
  return expectDone(await buyCandy(visit, String(species.number), count, step));
}

/** What each evolution towards a new species lacks: those of the first region first, and then the cheapest. */
async function readShortfalls(turn) {
  const { catalog } = turn.game;
  const dex = await readDex(turn);
  const caught = caughtNumbers(dex);
  const held = new Set((await readBox(turn)).map(({ number }) => number));
  const shortfalls = [];
  for (const { number, candies } of dex) {
    const species = catalog.byNumber.get(number);
    const count = evolutionCost(species) - candies;
    if (!held.has(number) || count <= 0 || evolutionsNeeded(catalog, [species], caught) === 0) continue;
    const isLater = species.region !== catalog.regions[0].name;
    shortfalls.push({ species, count, isLater, price: count * turn.game.content.rules.prices.candy[species.rarity] });
  }
  return shortfalls.sort((a, b) => a.isLater - b.isLater || a.price - b.price);
}

/** Says whether the coins were enough for all of it. If not, the player is saving for the rest. */
export async function buyEvolutionCandy(visit) {
  for (const { species, count } of await play(visit, readShortfalls)) {
    if (!(await buyCandyIfAffordable(visit, species, count))) return false;
  }
  return true;
}

/** Buys an item if the last has run out, and `keep` coins would be left. */
export async function renewItem(visit, id, keep = 0) {
  const { step, searchesLeft } = await play(visit, readBag);
  if (searchesLeft[id] > 0) return;
  if ((await play(visit, coinsOf)) < visit.game.content.rules.prices[id] + keep) return;
  expectDone(await startItem(visit, id, step));
}
