import { type Catalog, evolutionsOf, speciesOf } from '../species.ts';
import { evolutionCost } from './growth.ts';
import type { DexEntry } from './pokedex.ts';
import { type Pokemon, strongestFirst, TEAM_SIZE } from './pokemon.ts';

/** Posted buttons refer to marks and sorts by position, so new ones go at the end. */
export const MARKS = ['shiny', 'favourite', 'duplicates', 'can-evolve'] as const;
export const SORTS = ['newest', 'cp', 'number'] as const;
export type Mark = (typeof MARKS)[number];
export type Sort = (typeof SORTS)[number];

/** A Pokémon must pass every part that is set. */
export interface Filter {
  species: number | null;
  type: string | null;
  marks: Mark[];
}

export const NO_FILTER: Filter = { species: null, type: null, marks: [] };

const ORDERS: Record<Sort, (a: Pokemon, b: Pokemon) => number> = {
  newest: (a, b) => b.at - a.at,
  cp: strongestFirst,
  number: (a, b) => a.number - b.number || strongestFirst(a, b),
};

/** The first `count` in that order. It keeps only those in the running, so an early page of a full box needs no full sort. */
export function sorted(box: readonly Pokemon[], sort: Sort, count = box.length): Pokemon[] {
  const order = ORDERS[sort];
  let leaders: Pokemon[] = [];
  let last: Pokemon | undefined;
  for (const pokemon of box) {
    if (last && order(pokemon, last) >= 0) continue;
    leaders.push(pokemon);
    if (leaders.length < 2 * count) continue;
    leaders = leaders.sort(order).slice(0, count);
    last = leaders.at(-1);
  }
  return leaders.sort(order).slice(0, count);
}

export function bestTeam(box: readonly Pokemon[]): Pokemon[] {
  return sorted(box, 'cp', TEAM_SIZE);
}

function bestOfEachSpecies(box: readonly Pokemon[]): Set<Pokemon> {
  const best = new Map<number, Pokemon>();
  for (const pokemon of box) {
    const rival = best.get(pokemon.number);
    if (!rival || strongestFirst(pokemon, rival) < 0) best.set(pokemon.number, pokemon);
  }
  return new Set(best.values());
}

function readyToEvolve(catalog: Catalog, dex: readonly DexEntry[]): Set<number> {
  const ready = dex.filter((entry) => {
    const species = speciesOf(catalog, entry);
    return evolutionsOf(catalog, species).length > 0 && entry.candies >= evolutionCost(species);
  });
  return new Set(ready.map((entry) => entry.number));
}

/** A duplicate is any Pokémon but the best of its species. One can evolve when the candy for it is there. */
export function filtered(
  box: readonly Pokemon[],
  filter: Filter,
  catalog: Catalog,
  dex: readonly DexEntry[],
): Pokemon[] {
  const { species, type, marks } = filter;
  const best = marks.includes('duplicates') ? bestOfEachSpecies(box) : null;
  const ready = marks.includes('can-evolve') ? readyToEvolve(catalog, dex) : null;
  return box.filter(
    (pokemon) =>
      (species === null || pokemon.number === species) &&
      (type === null || speciesOf(catalog, pokemon).types.includes(type)) &&
      (pokemon.shiny || !marks.includes('shiny')) &&
      (pokemon.favourite || !marks.includes('favourite')) &&
      !best?.has(pokemon) &&
      (!ready || ready.has(pokemon.number)),
  );
}
