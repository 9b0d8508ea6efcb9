// A shiny or legendary Pokémon that escapes comes back in a later search.

import { z } from 'zod';
import { type Dice, pick } from '../dice.ts';
import type { Wild } from '../encounter.ts';
import { cp, formRef } from '../fields.ts';
import { refOf, type Species } from '../species.ts';

const SOONEST_COMEBACK = 3;
export const LATEST_COMEBACK = 20;

export const comebackSchema = z.strictObject({
  ...formRef,
  cp,
  shiny: z.boolean(),
  /** 1 means the next search. No two of a trainer's comebacks have the same count. */
  searchesLeft: z.int().min(1),
});
export type Comeback = z.infer<typeof comebackSchema>;

export function earnsComeback(wild: Wild, species: Species): boolean {
  return wild.shiny || species.rarity === 'legendary';
}

/** Reserves one of the coming searches for this Pokémon. Gives false if others have taken them all. */
export function scheduleComeback(dice: Dice, comebacks: Comeback[], wild: Wild): boolean {
  const free: number[] = [];
  for (let search = SOONEST_COMEBACK; search <= LATEST_COMEBACK; search++) {
    if (!comebacks.some(({ searchesLeft }) => searchesLeft === search)) free.push(search);
  }
  if (free.length === 0) return false;
  comebacks.push({ ...refOf(wild), cp: wild.cp, shiny: wild.shiny, searchesLeft: pick(dice, free) });
  return true;
}

/** Counts one search. If it was reserved for a Pokémon, takes that one off the list and gives it. */
export function countSearch(comebacks: Comeback[]): Comeback | undefined {
  for (const comeback of comebacks) comeback.searchesLeft--;
  const due = comebacks.find(({ searchesLeft }) => searchesLeft === 0);
  if (due) comebacks.splice(comebacks.indexOf(due), 1);
  return due;
}
