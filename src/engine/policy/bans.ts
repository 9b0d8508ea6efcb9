import { DAY, isPending } from '../calendar.ts';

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

export function isInForce({ at, until }: Ban, now: number): boolean {
  // A day's slack, so that a clock which is put right by some hours lifts no ban.
  return until === null || isPending(until, until - at + DAY, now);
}
