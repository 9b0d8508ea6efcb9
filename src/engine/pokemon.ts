import type { FormRef } from './species.ts';

export const MAX_CP = 3000;
export const BOX_LIMIT = 50_000;
export const TEAM_SIZE = 5;
export const NICKNAME_LENGTH = 20;

/** Such as `search`. Its words are the message `pokemon.origin.<method>`. */
export type CatchMethod = string;

/** How and when a Pokémon came into the game. It stays the same through evolutions, trades and sales. */
export interface Origin {
  how: CatchMethod;
  at: number;
}

/** The optional fields are left out when they do not apply, since a box may hold 50,000 of these. */
export interface Pokemon extends FormRef {
  /** Permanent, and unique across trainers. */
  id: string;
  cp: number;
  /** When its present trainer got it. */
  at: number;
  /** Pokémon in format 1 saves have none. */
  origin?: Origin;
  shiny?: true;
  favourite?: true;
  nickname?: string;
  powerUps?: number;
}

export function clampCp(cp: number): number {
  return Math.min(MAX_CP, Math.max(1, Math.round(cp)));
}

export function strongestFirst(a: Pokemon, b: Pokemon): number {
  return b.cp - a.cp || a.at - b.at;
}
