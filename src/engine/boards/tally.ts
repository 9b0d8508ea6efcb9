import { z } from 'zod';
import { weekOfDay } from '../calendar.ts';
import { count } from '../fields.ts';

/** The scores for the boards that a trainer's own record does not hold. */
export const tallySchema = z.strictObject({
  /** Raids won, ever. */
  raids: count.optional(),
  /** The latest week in which the trainer scored, and their count of each deed in it. */
  week: z.object({ number: count }).catchall(count).optional(),
});
export type Tally = z.infer<typeof tallySchema>;

/** A count that is kept for good. */
export type Total = Exclude<keyof Tally, 'week'>;

/** Any other week's scores count for nothing, also those of a week to come, which only a wrong clock can have stored. */
export function weeklyScore({ week }: Tally, day: number, deed: string): number {
  if (week?.number !== weekOfDay(day)) return 0;
  return week[deed] ?? 0;
}

/** Its fields are always in the stored order, or the next look at a board would write the same line again. */
export function withDeed(tally: Tally, day: number, deed: string, amount: number, total?: Total): Tally {
  const { week: latest, ...totals } = tally;
  const number = weekOfDay(day);
  const week = latest?.number === number ? latest : { number };
  if (total) totals[total] = (totals[total] ?? 0) + amount;
  return { ...totals, week: { ...week, [deed]: weeklyScore(tally, day, deed) + amount } };
}
