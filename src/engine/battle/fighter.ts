import type { FormRef, Species } from '../species.ts';

/** What it takes to name a fighter. */
export interface FighterName extends FormRef {
  /** Its place in the team at the start, which stays the same however the list is reordered. */
  slot: number;
  nickname?: string;
}

/** A copy of all that a battle needs, so that neither a transfer nor a new species file can disturb it. */
export interface Fighter extends FighterName {
  types: string[];
  strong: string | null;
  sprite: string | null;
  shiny: boolean;
  /** Null under the classic rules, where CP plays no part. */
  cp: number | null;
  health: number;
  fullHealth: number;
}

export function fighterOf(
  { number, name, form, types, strong, sprite }: Species,
  slot: number,
  health: number,
): Fighter {
  return { slot, number, name, form, types, strong, sprite, shiny: false, cp: null, health, fullHealth: health };
}
