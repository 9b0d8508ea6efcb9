// Which candy a trainer can sell and never miss.

import { evolutionCost } from '../collection/growth.ts';
import type { DexEntry } from '../collection/pokedex.ts';
import { caughtNumbers } from '../collection/pokedex.ts';
import {
  type Catalog,
  evolutionsOf,
  formsOf,
  oneFormOfEach,
  type Species,
  type SpeciesRef,
  speciesOf,
} from '../species.ts';

/** Some candy of one species. */
export interface CandyLot {
  species: Species;
  count: number;
}

/**
 * How many Pokémon of one species, in these forms, must evolve to reach every uncaught species after them. `held` counts the
 * trainer's Pokémon by species: each one of a later stage spares an evolution into that stage.
 */
export function evolutionsNeeded(
  catalog: Catalog,
  forms: readonly Species[],
  caught: ReadonlySet<number>,
  held: ReadonlyMap<number, number> = new Map(),
): number {
  let needed = 0;
  for (const next of oneFormOfEach(forms.flatMap((form) => evolutionsOf(catalog, form)))) {
    const forItself = caught.has(next.number) ? 0 : 1;
    const forLaterStages = evolutionsNeeded(catalog, [next], caught, held) - (held.get(next.number) ?? 0);
    needed += Math.max(forItself, forLaterStages);
  }
  return needed;
}

function withLaterStages(catalog: Catalog, species: Species): Species[] {
  return [species, ...evolutionsOf(catalog, species).flatMap((next) => withLaterStages(catalog, next))];
}

/**
 * All candy but what evolutions to new species will take, and that of the team's species and their later stages. The
 * largest lots come first.
 */
export function spareCandy(catalog: Catalog, dex: readonly DexEntry[], team: readonly SpeciesRef[]): CandyLot[] {
  const caught = caughtNumbers(dex);
  const teamSpecies = team.flatMap((member) => withLaterStages(catalog, speciesOf(catalog, member)));
  const teamNumbers = new Set(teamSpecies.map(({ number }) => number));
  const lots: CandyLot[] = [];
  for (const entry of dex) {
    if (teamNumbers.has(entry.number)) continue;
    const species = speciesOf(catalog, entry);
    const forms = [species, ...formsOf(catalog, entry.number)];
    const count = entry.candies - evolutionsNeeded(catalog, forms, caught) * Math.max(...forms.map(evolutionCost));
    if (count > 0) lots.push({ species, count });
  }
  return lots.sort((a, b) => b.count - a.count);
}

export function candiesIn(lots: readonly CandyLot[]): number {
  return lots.reduce((total, { count }) => total + count, 0);
}

/** The first `wanted` candies of these lots. */
export function firstCandies(lots: readonly CandyLot[], wanted: number): CandyLot[] {
  const taken: CandyLot[] = [];
  let left = wanted;
  for (const { species, count } of lots) {
    if (left === 0) break;
    taken.push({ species, count: Math.min(count, left) });
    left = Math.max(0, left - count);
  }
  return taken;
}
