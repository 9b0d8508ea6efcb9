import type { Pokemon } from '../collection/pokemon.ts';

export const TRANSFER_CANDY = 1;

export type Protection = 'favourite' | 'shiny' | 'team';

/** Why a Pokémon is left out of a bulk transfer, and sent singly only after a question. */
export function protectionsOf(pokemon: Pokemon, team: readonly string[]): Protection[] {
  const reasons: Protection[] = [];
  if (pokemon.favourite) reasons.push('favourite');
  if (pokemon.shiny) reasons.push('shiny');
  if (team.includes(pokemon.id)) reasons.push('team');
  return reasons;
}
