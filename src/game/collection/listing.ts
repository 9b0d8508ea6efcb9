import { type Sort, sortedRange } from '../../engine/collection/filter.ts';
import type { Pokemon } from '../../engine/collection/pokemon.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import type { Turn } from '../turn.ts';

/** A Pokémon with what a screen needs to show it. */
export interface Held extends Pokemon {
  species: Species;
  onTeam: boolean;
}

export function held({ game, trainer }: Turn, pokemon: Pokemon): Held {
  return { ...pokemon, species: speciesOf(game.catalog, pokemon), onTeam: trainer.team.includes(pokemon.id) };
}

export interface Page<T> {
  items: T[];
  /** From 0. */
  page: number;
  pages: number;
  total: number;
}

/** A page past either end gives the nearest one, since a list can shrink under its buttons. */
function nearestPage(wanted: number, size: number, total: number): Omit<Page<unknown>, 'items'> {
  const pages = Math.max(1, Math.ceil(total / size));
  return { page: Math.min(pages - 1, Math.max(0, Math.trunc(wanted) || 0)), pages, total };
}

export function pageOf<T, Shown>(
  all: readonly T[],
  wanted: number,
  size: number,
  show: (item: T) => Shown,
): Page<Shown> {
  const place = nearestPage(wanted, size, all.length);
  return { ...place, items: all.slice(place.page * size, (place.page + 1) * size).map((item) => show(item)) };
}

export function pageOfPokemon(
  turn: Turn,
  all: readonly Pokemon[],
  sort: Sort,
  wanted: number,
  size: number,
): Page<Held> {
  const place = nearestPage(wanted, size, all.length);
  const shown = sortedRange(all, sort, place.page * size, (place.page + 1) * size);
  return { ...place, items: shown.map((pokemon) => held(turn, pokemon)) };
}
