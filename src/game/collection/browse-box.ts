import { findSpecies, nameKey } from '../../content/names.ts';
import { type Filter, filtered, type Sort } from '../../engine/collection/filter.ts';
import type { Pokemon } from '../../engine/collection/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type Catalog, type SpeciesRef, speciesOf } from '../../engine/species.ts';
import { heldBy } from '../../engine/trainer.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { readBox } from './box.ts';
import { readDex, readEntry } from './dex.ts';
import { type Held, type Page, pageOfPokemon } from './listing.ts';

const PAGE_SIZE = 10;

export interface BoxQuery extends Filter {
  sort: Sort;
  page: number;
}

export interface BoxView {
  query: BoxQuery;
  speciesName: string | null;
  list: Page<Held>;
  held: number;
  /** The types to offer as filters. */
  types: string[];
}

/** A species that is in play, or that this trainer met before the owner's file dropped it. */
async function nameSpecies(turn: Turn, typed: string): Promise<SpeciesRef | Refusal> {
  const { all, byNumber } = turn.game.catalog;
  const retired = (await readDex(turn)).filter(({ number }) => !byNumber.has(number));
  return findSpecies<SpeciesRef>([...all, ...retired], typed);
}

/** The Pokémon held of the named species, or all of them. It is never an empty list, but a refusal that says why. */
export async function findHeld(turn: Turn, typed: string | null): Promise<Pokemon[] | Refusal> {
  const species = typed === null ? null : await nameSpecies(turn, typed);
  if (isRefused(species)) return species;
  const found = (await readBox(turn)).filter(({ number }) => !species || number === species.number);
  if (found.length > 0) return found;
  if (!species) return { refused: 'no-pokemon' };
  return { refused: (await readEntry(turn, species.number)) ? 'none-held' : 'never-seen', name: species.name };
}

export function findType({ types }: Catalog, typed: string): string | Refusal {
  const type = types.find((one) => nameKey(one) === nameKey(typed));
  return type ?? { refused: 'unknown-type', typed, suggestions: types.slice(0, 18) };
}

export async function readFiltered(turn: Turn, filter: Filter): Promise<Pokemon[]> {
  const dex = filter.marks.includes('can-evolve') ? await readDex(turn) : [];
  return filtered(await readBox(turn), filter, turn.game.catalog, dex);
}

/** `typedSpecies`, when given, takes the place of the query's species. */
export function browseBox(
  visit: Visit,
  wanted: BoxQuery,
  typedSpecies: string | null = null,
): Promise<BoxView | Refusal> {
  return play(visit, async (turn) => {
    const named = typedSpecies === null ? null : await nameSpecies(turn, typedSpecies);
    if (isRefused(named)) return named;
    const query = { ...wanted, species: named?.number ?? wanted.species };
    const list = pageOfPokemon(turn, await readFiltered(turn, query), query.sort, query.page, PAGE_SIZE);
    const species =
      query.species && ((await readEntry(turn, query.species)) ?? { number: query.species, name: `#${query.species}` });
    return {
      query: { ...query, page: list.page },
      speciesName: species ? speciesOf(turn.game.catalog, species).name : null,
      list,
      held: heldBy(turn.trainer),
      types: turn.game.catalog.types,
    };
  });
}
