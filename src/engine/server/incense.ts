import { MINUTE } from '../calendar.ts';

export const SPAWNS_PER_INCENSE = 10;

/** Short, so that one which everybody misses holds the run up only briefly. */
export const INCENSE_SPAWN_LIFE = MINUTE;

/** The incense in a channel. It names no buyer, and has no deadline: it lasts until its spawns have all come. */
export interface Incense {
  id: string;
  /** How many spawns are still to come. */
  left: number;
}
