// Evolutions that would add a species to the Pokédex.

import { firstOfEach } from '../groups.ts';
import { type Pokemon, strongestFirst } from '../pokemon.ts';
import {
  type Catalog,
  evolutionsOf,
  formsOf,
  idOf,
  oneFormOfEach,
  type Species,
  type SpeciesId,
  speciesOf,
} from '../species.ts';
import { evolutionCost } from './growth.ts';
import type { DexBrief } from './pokedex.ts';

export interface Evolution {
  pokemon: Pokemon;
  from: Species;
  into: Species;
}

/** A species or form with the candy to evolve into a species that was never caught. */
export interface Opportunity {
  from: Species;
  /** The strongest first, and one form of each. */
  uncaught: Species[];
  /** The species' candy, which its forms share. */
  candies: number;
}

/** By the id of the species or form that would evolve. */
export function opportunitiesIn(catalog: Catalog, dex: readonly DexBrief[]): Map<SpeciesId, Opportunity> {
  const caught = new Set(dex.filter((entry) => entry.caught).map(({ number }) => number));
  const opportunities = new Map<SpeciesId, Opportunity>();
  for (const entry of dex) {
    const { candies } = entry;
    for (const from of [speciesOf(catalog, entry), ...formsOf(catalog, entry.number)]) {
      if (candies < evolutionCost(from)) continue;
      const uncaught = oneFormOfEach(evolutionsOf(catalog, from)).filter(({ number }) => !caught.has(number));
      uncaught.sort((a, b) => b.strength - a.strength);
      if (uncaught.length > 0) opportunities.set(idOf(from), { from, uncaught, candies });
    }
  }
  return opportunities;
}

/** Its trainer may want it to stay as it is. */
function isSpecial({ shiny, favourite, nickname }: Pokemon): boolean {
  return Boolean(shiny || favourite || nickname);
}

export function evolvesSooner(a: Pokemon, b: Pokemon): number {
  return Number(isSpecial(a)) - Number(isSpecial(b)) || strongestFirst(a, b);
}

/**
 * One evolution for each new species that candy and the box allow, and one step for each Pokémon. It takes the
 * strongest, and a shiny, a favourite or a nicknamed one only for want of another. Those come first, to be noticed.
 */
export function planEvolutions(box: readonly Pokemon[], opportunities: Map<SpeciesId, Opportunity>): Evolution[] {
  const able = box.filter((pokemon) => opportunities.has(idOf(pokemon)));
  const mostBranches = Math.max(1, ...[...opportunities.values()].map(({ uncaught }) => uncaught.length));
  const candidates = firstOfEach(able, idOf, evolvesSooner, mostBranches);
  const plan = new Map<number, Evolution>();
  const spent = new Map<number, number>();
  for (const { from, uncaught, candies } of opportunities.values()) {
    const branches = uncaught.filter((into) => !plan.has(into.number));
    for (const [at, into] of branches.entries()) {
      const pokemon = candidates.get(idOf(from))?.[at];
      const cost = (spent.get(from.number) ?? 0) + evolutionCost(from);
      if (!pokemon || cost > candies) break;
      spent.set(from.number, cost);
      plan.set(into.number, { pokemon, from, into });
    }
  }
  return [...plan.values()].sort((a, b) => Number(isSpecial(b.pokemon)) - Number(isSpecial(a.pokemon)));
}
