// Prizes that a person is paid only once, whatever becomes of their account.
import { DAY, isPending } from '../calendar.ts';

export interface OneTimePrize {
  /** Its area's word and then its own name, as in `badge:Kanto:3`. Saves hold it, so it must not change. */
  id: string;
  /** Set for a prize of one day or week: when it can no longer be won, and so need not be remembered. */
  until?: number;
}

/** By the id of each prize that was paid: its `until`, or null. */
export type PaidPrizes = Record<string, number | null>;

/** No prize with an end lasts longer. */
const LONGEST_TERM = 7 * DAY;

export function asPaid(prizes: readonly OneTimePrize[]): PaidPrizes {
  return Object.fromEntries(prizes.map(({ id, until }) => [id, until ?? null]));
}

export function withoutEnded(paid: PaidPrizes, now: number): PaidPrizes {
  const isRunning = (until: number | null): boolean => until === null || isPending(until, LONGEST_TERM, now);
  return Object.fromEntries(Object.entries(paid).filter(([, until]) => isRunning(until)));
}
