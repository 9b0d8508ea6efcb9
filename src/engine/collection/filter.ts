import { firstOfEach } from '../groups.ts';
import { MAX_CP, type Pokemon, strongestFirst, TEAM_SIZE } from '../pokemon.ts';
import { type Catalog, evolutionsOf, formsOf, idOf, type SpeciesId, speciesOf } from '../species.ts';
import { evolutionCost } from './growth.ts';
import type { DexEntry } from './pokedex.ts';

/** Posted buttons refer to marks and sorts by position, so new ones go at the end. */
export const MARKS = [
  'shiny',
  'favourite',
  'duplicates',
  'can-evolve',
  'not-shiny',
  'not-favourite',
  'not-duplicates',
  'cannot-evolve',
] as const;
export const SORTS = ['newest', 'cp', 'number'] as const;
export type Mark = (typeof MARKS)[number];
export type Sort = (typeof SORTS)[number];

/** What a filter can ask of a Pokémon, each with the mark that asks for the opposite. */
export const MARK_PAIRS: readonly { yes: Mark; no: Mark }[] = [
  { yes: 'shiny', no: 'not-shiny' },
  { yes: 'favourite', no: 'not-favourite' },
  { yes: 'duplicates', no: 'not-duplicates' },
  { yes: 'can-evolve', no: 'cannot-evolve' },
];

/** A Pokémon must pass every part that is set. */
export interface Filter {
  species: SpeciesId | null;
  type: string | null;
  marks: Mark[];
}

export const NO_FILTER: Filter = { species: null, type: null, marks: [] };

const ORDERS: Record<Sort, (a: Pokemon, b: Pokemon) => number> = {
  newest: (a, b) => b.at - a.at,
  cp: strongestFirst,
  number: (a, b) => a.number - b.number || strongestFirst(a, b),
};

/** A number that never falls along each order, though Pokémon at different places may share it. */
const RANKS: Record<Sort, (pokemon: Pokemon) => number> = {
  newest: ({ at }) => -at,
  cp: ({ cp }) => -cp,
  number: ({ number, cp }) => number * MAX_CP - cp,
};

/**
 * The Pokémon that a full sort would put from `start` up to `end`. Sorting plain numbers is many times faster than
 * sorting objects, so the ranks are sorted first, and then only the Pokémon whose ranks fall in the range.
 */
export function sortedRange(box: readonly Pokemon[], sort: Sort, start: number, end: number): Pokemon[] {
  const rankOf = RANKS[sort];
  const ranks = new Float64Array(box.length);
  box.forEach((pokemon, at) => {
    ranks[at] = rankOf(pokemon);
  });
  ranks.sort();
  const lowest = ranks[start];
  const highest = ranks[Math.min(end, box.length) - 1];
  if (lowest === undefined || highest === undefined) return [];

  const inRange = box.filter((pokemon) => {
    const rank = rankOf(pokemon);
    return rank >= lowest && rank <= highest;
  });
  const before = ranks.indexOf(lowest);
  return inRange.sort(ORDERS[sort]).slice(start - before, end - before);
}

/** The first `count` in that order. */
export function sorted(box: readonly Pokemon[], sort: Sort, count = box.length): Pokemon[] {
  return sortedRange(box, sort, 0, count);
}

export function bestTeam(box: readonly Pokemon[]): Pokemon[] {
  return sorted(box, 'cp', TEAM_SIZE);
}

function readyToEvolve(catalog: Catalog, dex: readonly DexEntry[]): Set<SpeciesId> {
  const ready = dex.flatMap((entry) =>
    [speciesOf(catalog, entry), ...formsOf(catalog, entry.number)].filter(
      (species) => evolutionsOf(catalog, species).length > 0 && entry.candies >= evolutionCost(species),
    ),
  );
  return new Set(ready.map(idOf));
}

type Test = (pokemon: Pokemon) => boolean;

function testFor(mark: Mark, box: readonly Pokemon[], catalog: Catalog, dex: readonly DexEntry[]): Test {
  switch (mark) {
    case 'shiny':
      return ({ shiny }) => shiny === true;
    case 'not-shiny':
      return ({ shiny }) => !shiny;
    case 'favourite':
      return ({ favourite }) => favourite === true;
    case 'not-favourite':
      return ({ favourite }) => !favourite;
    case 'duplicates':
    case 'not-duplicates': {
      const best = firstOfEach(box, idOf, strongestFirst, 1);
      return (pokemon) => (best.get(idOf(pokemon))?.[0] !== pokemon) === (mark === 'duplicates');
    }
    case 'can-evolve':
    case 'cannot-evolve': {
      const ready = readyToEvolve(catalog, dex);
      return (pokemon) => ready.has(idOf(pokemon)) === (mark === 'can-evolve');
    }
  }
}

/** Whether {@link filtered} needs the trainer's Pokédex for this filter. */
export function needsDex({ marks }: Filter): boolean {
  return marks.includes('can-evolve') || marks.includes('cannot-evolve');
}

/** A duplicate is any Pokémon but the best of its species and form. One can evolve when the candy for it is there. */
export function filtered(
  box: readonly Pokemon[],
  { species, type, marks }: Filter,
  catalog: Catalog,
  dex: readonly DexEntry[],
): Pokemon[] {
  let passing = [...box];
  if (species !== null) passing = passing.filter((pokemon) => idOf(pokemon) === species);
  if (type !== null) passing = passing.filter((pokemon) => speciesOf(catalog, pokemon).types.includes(type));
  for (const mark of marks) passing = passing.filter(testFor(mark, box, catalog, dex));
  return passing;
}
