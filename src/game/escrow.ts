import type { Pokemon } from '../engine/pokemon.ts';
import type { Area, Game } from './game.ts';
import type { Turn } from './turn.ts';

/** Where a trainer's Pokémon wait outside the box. */
export interface Escrow {
  held(turn: Turn): Promise<Pokemon[]>;
  /** Takes a Pokémon away from the trainer for good, if it is held here. */
  remove(turn: Turn, pokemonId: string): Promise<void>;
  /** Whether the last that is known here of a Pokémon is that the trainer sold it. */
  hasSold(turn: Turn, pokemonId: string): Promise<boolean>;
}

export interface HoldsPokemon extends Area {
  escrow?: Escrow;
}

export function escrowsIn(game: Game): Escrow[] {
  const areas: readonly HoldsPokemon[] = game.areas;
  return areas.flatMap(({ escrow }) => escrow ?? []);
}

export async function pokemonInEscrow(turn: Turn): Promise<Pokemon[]> {
  const pokemon: Pokemon[] = [];
  for (const escrow of escrowsIn(turn.game)) pokemon.push(...(await escrow.held(turn)));
  return pokemon;
}
