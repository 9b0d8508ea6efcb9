import { DAY } from '../calendar.ts';

export const MOST_BANS = 1000;
export const REASON_LENGTH = 200;
export const LONGEST_BAN_DAYS = 365;

export interface Ban {
  reason: string;
  /** When it was given. */
  at: number;
  /** Null if it lasts until it is lifted. */
  until: number | null;
}

/** By a hash of the user's id. */
export type Bans = Record<string, Ban>;

/** A timed ban that is dated over a day ahead was given under a wrong clock, and counts as over. */
export function isInForce({ at, until }: Ban, now: number): boolean {
  if (until === null) return true;
  return now < until && at <= now + DAY;
}
