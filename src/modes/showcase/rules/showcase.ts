import { endOfWait, MINUTE } from '../../../engine/calendar.ts';
import type { Species } from '../../../engine/species.ts';

const TIME_BETWEEN_POSTS = MINUTE;

/** What a trainer lets others see. */
export interface Showcase {
  /** Keeps other trainers from opening their profile and Pokédex. */
  hidden: boolean;
  /** When they last posted a Pokémon. */
  postedAt: number;
}

export function newShowcase(): Showcase {
  return { hidden: false, postedAt: 0 };
}

export function isWorthPosting({ shiny }: { shiny?: boolean }, { rarity }: Species): boolean {
  return shiny === true || rarity === 'legendary';
}

/** When the trainer may post again, if that is still to come. */
export function nextPostAt({ postedAt }: Showcase, now: number): number | undefined {
  return endOfWait(postedAt, TIME_BETWEEN_POSTS, now);
}
