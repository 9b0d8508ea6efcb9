import type { Content } from '../../content/content.ts';
import { findNamed, findSpecies } from '../../content/names.ts';
import { type Filter, filtered, needsDex, type Sort } from '../../engine/collection/filter.ts';
import { opportunitiesIn, planEvolutions } from '../../engine/collection/new-evolutions.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import {
  idOf,
  partsOf,
  refOf,
  type SpeciesId,
  type SpeciesRef,
  speciesInPlay,
  speciesOf,
} from '../../engine/species.ts';
import { heldBy } from '../../engine/trainer.ts';
import type { Visit } from '../game.ts';
import type { Page } from '../paging.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { readBox } from './box.ts';
import { readDex, readEntry } from './dex.ts';
import { type Held, pageOfPokemon } from './listing.ts';

const PAGE_SIZE = 10;
const TYPES_SUGGESTED = 18;

export interface BoxQuery extends Filter {
  sort: Sort;
  page: number;
}

export interface BoxView {
  query: BoxQuery;
  /** The species that the query asks for. */
  species: SpeciesRef | null;
  /** `evolvesIntoNew` is set where there is the candy to evolve into a species that was never caught. */
  list: Page<Held & { evolvesIntoNew: boolean }>;
  /** Set when the page that was asked for does not exist, and the nearest one is shown. */
  noSuchPage: boolean;
  held: number;
  /** How many species the whole box could add by evolving, whatever the filter. */
  newSpecies: number;
  /** The types to offer as filters. */
  types: string[];
}

/** A species or form that is in play, or that this trainer met before the owner dropped it. */
async function speciesCalled(turn: Turn, typed: string): Promise<SpeciesRef | Refusal> {
  const { catalog } = turn.game;
  const met: SpeciesRef[] = [...(await readDex(turn)), ...(await readBox(turn)).filter(({ form }) => form)];
  const dropped = new Map(
    met.filter((one) => !speciesInPlay(catalog, idOf(one))).map((one) => [idOf(one), refOf(one)]),
  );
  return findSpecies<SpeciesRef>(turn.game.content.words, [...catalog.withForms, ...dropped.values()], typed);
}

async function speciesWithId(turn: Turn, box: readonly Pokemon[], id: SpeciesId): Promise<SpeciesRef> {
  const { number, form } = partsOf(id);
  const known = form ? box.find((pokemon) => idOf(pokemon) === id) : await readEntry(turn, number);
  return speciesOf(turn.game.catalog, known ?? { number, form, name: `#${number}` });
}

/** The Pokémon held of the named species, or all of them. It is never an empty list, but a refusal that says why. */
export async function findHeld(turn: Turn, typed: string | null): Promise<Pokemon[] | Refusal> {
  if (typed === null) {
    const box = await readBox(turn);
    return box.length > 0 ? box : { refused: 'no-pokemon' };
  }
  const species = await speciesCalled(turn, typed);
  if (isRefused(species)) return species;
  const found = (await readBox(turn)).filter((pokemon) => idOf(pokemon) === idOf(species));
  if (found.length > 0) return found;
  const seen = await readEntry(turn, species.number);
  return { refused: seen ? 'none-held' : 'never-seen', species };
}

export function findType(content: Content, typed: string): string | Refusal {
  const { types } = content.catalog;
  const type = findNamed(content.words, 'types', types, typed);
  return type ?? { refused: 'unknown-type', typed, suggestions: types.slice(0, TYPES_SUGGESTED) };
}

export async function readFiltered(turn: Turn, filter: Filter): Promise<Pokemon[]> {
  const dex = needsDex(filter) ? await readDex(turn) : [];
  return filtered(await readBox(turn), filter, turn.game.catalog, dex);
}

async function viewBox(turn: Turn, query: BoxQuery): Promise<BoxView> {
  const { catalog } = turn.game;
  const box = await readBox(turn);
  const dex = await readDex(turn);
  const opportunities = opportunitiesIn(catalog, dex);
  const list = pageOfPokemon(turn, filtered(box, query, catalog, dex), query.sort, query.page, PAGE_SIZE);
  const items = list.items.map((pokemon) => ({ ...pokemon, evolvesIntoNew: opportunities.has(idOf(pokemon)) }));
  return {
    query: { ...query, page: list.page },
    species: query.species === null ? null : await speciesWithId(turn, box, query.species),
    list: { ...list, items },
    noSuchPage: list.page !== query.page,
    held: heldBy(turn.trainer),
    newSpecies: planEvolutions(box, opportunities).length,
    types: catalog.types,
  };
}

/** `typedSpecies`, when given, takes the place of the query's species. */
export function browseBox(
  visit: Visit,
  query: BoxQuery,
  typedSpecies: string | null = null,
): Promise<BoxView | Refusal> {
  return play(visit, async (turn): Promise<BoxView | Refusal> => {
    if (typedSpecies === null) return viewBox(turn, query);
    const species = await speciesCalled(turn, typedSpecies);
    if (isRefused(species)) return species;
    return viewBox(turn, { ...query, species: idOf(species) });
  });
}
