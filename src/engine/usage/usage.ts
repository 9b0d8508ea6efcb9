// Usage by day and by week, in a form that several processes can each add to.

import { z } from 'zod';
import { count } from '../fields.ts';

/** Up to this many trainers are counted one by one. More are estimated, with a standard error of 3%. */
export const SAMPLE_SIZE = 1024;
const HASH_RANGE = 2 ** 32;
const PERIODS_KEPT = 14;
const SERVER_DAYS_KEPT = 7;
const CHANNELS_KEPT = 1000;

/** One day or one week. */
const periodSchema = z.strictObject({
  number: count,
  trainers: count,
  /** The lowest hashes of those who played, so that nobody counts twice. */
  sample: z.array(count),
  /** Commands and presses, by mode or command. */
  moves: z.record(z.string(), count),
  coinsMade: count,
  coinsSpent: count,
});
export type Period = z.infer<typeof periodSchema>;

export const usageSchema = z.strictObject({ days: z.array(periodSchema), weeks: z.array(periodSchema) });
export type Usage = z.infer<typeof usageSchema>;

export const serverUsageSchema = z.strictObject({
  days: z.array(periodSchema),
  /** The channels under which a record may be filed, the latest last. A server's erasure finds them through this. */
  channels: z.array(z.string()),
});
export type ServerUsage = z.infer<typeof serverUsageSchema>;

export function newPeriod(number: number): Period {
  return { number, trainers: 0, sample: [], moves: {}, coinsMade: 0, coinsSpent: 0 };
}

/** Hashes are spread evenly, so the more trainers there are, the lower the highest of the sample. */
function trainersIn(sample: readonly number[]): number {
  const highest = sample[SAMPLE_SIZE - 1];
  if (highest === undefined) return sample.length;
  return Math.round(((SAMPLE_SIZE - 1) * HASH_RANGE) / highest);
}

function addTo(period: Period, more: Period): void {
  period.sample = [...new Set([...period.sample, ...more.sample])].sort((a, b) => a - b).slice(0, SAMPLE_SIZE);
  period.trainers = Math.max(period.trainers, more.trainers, trainersIn(period.sample));
  for (const [mode, moves] of Object.entries(more.moves)) period.moves[mode] = (period.moves[mode] ?? 0) + moves;
  period.coinsMade += more.coinsMade;
  period.coinsSpent += more.coinsSpent;
}

/** Several periods as one. Its count of trainers holds only where they all hash alike. */
export function sumOf(periods: readonly Period[], number = 0): Period {
  const sum = newPeriod(number);
  for (const period of periods) addTo(sum, period);
  return sum;
}

/** Whether it still has the hashes of a day that `merged` would drop. */
export function hasOldHashes({ days }: ServerUsage, today: number): boolean {
  return days.some(({ number, sample }) => sample.length > 0 && number <= today - SERVER_DAYS_KEPT);
}

/** Both together, with a line for each of the last days, today first. A day to come was dated by a wrong clock, and goes. */
export function merged(older: ServerUsage | undefined, newer: ServerUsage, today: number): ServerUsage {
  const all = [...(older?.days ?? []), ...newer.days];
  const days = Array.from({ length: SERVER_DAYS_KEPT }, (_, ago) => {
    const ofThatDay = all.filter(({ number }) => number === today - ago);
    return sumOf(ofThatDay, today - ago);
  });
  const earlier = older?.channels.filter((id) => !newer.channels.includes(id)) ?? [];
  return { days, channels: [...earlier, ...newer.channels].slice(-CHANNELS_KEPT) };
}

/**
 * Adds `more` to the period with its number. A sample is emptied once the next period is over. A period well after the
 * `present` one came of a wrong clock, and goes.
 */
export function withMore(periods: readonly Period[], more: Period, present: number): Period[] {
  const period = periods.find(({ number }) => number === more.number) ?? newPeriod(more.number);
  addTo(period, more);
  const all = [...periods.filter((one) => one !== period), period];
  const kept = all.filter(({ number }) => number <= present + 1).sort((a, b) => a.number - b.number);
  for (const one of kept) {
    if (one.number < present - 1) one.sample = [];
  }
  return kept.slice(-PERIODS_KEPT);
}
