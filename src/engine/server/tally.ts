import { weekOfDay } from '../calendar.ts';

/**
 * What the weekly boards count. Each is rare or changes a line anyway. Plain catches are not counted, because every one
 * would then have to write to a board.
 */
export type WeeklyDeed = 'species' | 'spawns' | 'raids';

/** The scores for the boards that a trainer's own record does not hold. */
export interface Tally {
  /** Raids won, ever. */
  raids?: number;
  /** The latest week in which the trainer scored. */
  week?: { number: number } & Partial<Record<WeeklyDeed, number>>;
}

/** Any other week's scores count for nothing, also those of a week to come, which only a wrong clock can have stored. */
export function weeklyScore({ week }: Tally, day: number, deed: WeeklyDeed): number {
  if (week?.number !== weekOfDay(day)) return 0;
  return week[deed] ?? 0;
}

export function addToTally(tally: Tally, day: number, deed: WeeklyDeed, amount: number): void {
  const number = weekOfDay(day);
  const week = tally.week?.number === number ? tally.week : { number };
  week[deed] = (week[deed] ?? 0) + amount;
  tally.week = week;
  if (deed === 'raids') tally.raids = (tally.raids ?? 0) + amount;
}
