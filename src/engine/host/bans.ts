import { DAY } from '../calendar.ts';

export const MOST_BANS = 1000;
export const REASON_LENGTH = 200;
export const LONGEST_BAN_DAYS = 365;

export interface Ban {
  reason: string;
  /** Null if it lasts until it is lifted. */
  until: number | null;
}

/** By a hash of the user's id. */
export type Bans = Record<string, Ban>;

export function hasEnded({ until }: Ban, now: number): boolean {
  return until !== null && until <= now;
}

/** A ban that ends later than any could was given under a wrong clock. */
export function isInForce(ban: Ban, now: number): boolean {
  if (ban.until === null) return true;
  return !hasEnded(ban, now) && ban.until <= now + (LONGEST_BAN_DAYS + 1) * DAY;
}
