import { z } from 'zod';
import { DAY, isPending } from '../calendar.ts';
import { count } from '../fields.ts';

export const MOST_BANS = 1000;
export const REASON_LENGTH = 200;
export const LONGEST_BAN_DAYS = 365;

export const banSchema = z.object({
  reason: z.string(),
  /** When it was given. */
  at: count,
  /** Null if it lasts until it is lifted. */
  until: count.nullable(),
});
export type Ban = z.infer<typeof banSchema>;

/** By a hash of the user's id. */
export type Bans = Record<string, Ban>;

export function isInForce({ at, until }: Ban, now: number): boolean {
  // A day's slack, so that a clock which is put right by some hours lifts no ban.
  return until === null || isPending(until, until - at + DAY, now);
}
