import type { Pokemon } from '../engine/collection/pokemon.ts';
import { type Species, speciesOf } from '../engine/species.ts';
import type { Turn } from './turn.ts';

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
export function pageOf<T, Shown>(
  all: readonly T[],
  wanted: number,
  size: number,
  show: (item: T) => Shown,
): Page<Shown> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(pages - 1, Math.max(0, Math.trunc(wanted) || 0));
  return { items: all.slice(page * size, (page + 1) * size).map((item) => show(item)), page, pages, total: all.length };
}
