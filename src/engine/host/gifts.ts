import type { Prize } from '../powers/host-deeds.ts';

export const GIFTS_KEPT = 100;
export const MOST_COINS_GIVEN = 100_000;
export const MOST_ITEMS_GIVEN = 100;

export interface Gift {
  /** The interaction that gave it. */
  id: string;
  at: number;
  prize: Prize;
  /** Set when the prize is a Pokémon. */
  pokemonId?: string;
  /** How much of it has been taken back so far. */
  takenBack: number;
}

export function notTakenBack({ prize, takenBack }: Gift): number {
  const given = prize.kind === 'pokemon' ? 1 : prize.count;
  return given - takenBack;
}
