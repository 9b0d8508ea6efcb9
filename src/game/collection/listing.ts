import { type Sort, sortedRange } from '../../engine/collection/filter.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import { nearestPage, type Page } from '../paging.ts';
import type { Turn } from '../turn.ts';

/** A Pokémon with what a screen needs to show it. */
export interface Held extends Pokemon {
  species: Species;
  onTeam: boolean;
}

export function held({ game, trainer }: Turn, pokemon: Pokemon): Held {
  return { ...pokemon, species: speciesOf(game.catalog, pokemon), onTeam: trainer.team.includes(pokemon.id) };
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
