// Evolutions that would add a species to the Pokédex.

import { type Pokemon, strongestFirst } from '../pokemon.ts';
import { type Catalog, evolutionsOf, type Species, speciesOf } from '../species.ts';
import { evolutionCost } from './growth.ts';
import type { DexEntry } from './pokedex.ts';

export interface Evolution {
  pokemon: Pokemon;
  from: Species;
  into: Species;
}

/** A species with the candy to evolve into one that was never caught. */
export interface Opportunity {
  from: Species;
  /** The strongest first. */
  uncaught: Species[];
  /** How many evolutions the candy pays for. */
  affordable: number;
}

/** By the number of the species that would evolve. */
export function opportunitiesIn(catalog: Catalog, dex: readonly DexEntry[]): Map<number, Opportunity> {
  const caught = new Set(dex.filter((entry) => entry.caught).map(({ number }) => number));
  const opportunities = new Map<number, Opportunity>();
  for (const entry of dex) {
    const from = speciesOf(catalog, entry);
    const affordable = Math.floor(entry.candies / evolutionCost(from));
    if (affordable === 0) continue;
    const uncaught = evolutionsOf(catalog, from).filter(({ number }) => !caught.has(number));
    uncaught.sort((a, b) => b.strength - a.strength);
    if (uncaught.length > 0) opportunities.set(from.number, { from, uncaught, affordable });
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

/** For each opportunity, the Pokémon to evolve first: no more of them than it has new species. */
function candidatesFor(box: readonly Pokemon[], opportunities: Map<number, Opportunity>): Map<number, Pokemon[]> {
  const candidates = new Map<number, Pokemon[]>();
  for (const pokemon of box) {
    const opportunity = opportunities.get(pokemon.number);
    if (!opportunity) continue;
    const most = opportunity.uncaught.length;
    const best = candidates.get(pokemon.number) ?? [];
    const last = best[most - 1];
    if (last && evolvesSooner(pokemon, last) >= 0) continue;
    candidates.set(pokemon.number, [...best, pokemon].sort(evolvesSooner).slice(0, most));
  }
  return candidates;
}

/**
 * One evolution for each new species that candy and the box allow, and one step for each Pokémon. It takes the
 * strongest, and a shiny, a favourite or a nicknamed one only for want of another. Those come first, to be noticed.
 */
export function planEvolutions(box: readonly Pokemon[], opportunities: Map<number, Opportunity>): Evolution[] {
  const candidates = candidatesFor(box, opportunities);
  const plan = new Map<Species, Evolution>();
  for (const { from, uncaught, affordable } of opportunities.values()) {
    const branches = uncaught.filter((into) => !plan.has(into)).slice(0, affordable);
    for (const [at, into] of branches.entries()) {
      const pokemon = candidates.get(from.number)?.[at];
      if (pokemon) plan.set(into, { pokemon, from, into });
    }
  }
  return [...plan.values()].sort((a, b) => Number(isSpecial(b.pokemon)) - Number(isSpecial(a.pokemon)));
}
