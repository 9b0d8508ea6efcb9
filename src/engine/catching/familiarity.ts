import type { DexEntry } from '../collection/pokedex.ts';

/** How well a trainer knows a species. */
export type Familiarity = 'unseen' | 'seen' | 'caught';

export function familiarityOf(entry: DexEntry | undefined): Familiarity {
  if (!entry) return 'unseen';
  return entry.caught ? 'caught' : 'seen';
}
