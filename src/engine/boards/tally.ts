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

/** Its fields are always in the stored order, or the next look at a board would write the same line again. */
export function withDeed(tally: Tally, day: number, deed: WeeklyDeed, amount: number): Tally {
  const number = weekOfDay(day);
  const soFar = tally.week?.number === number ? tally.week : undefined;
  const week = { number, species: soFar?.species, spawns: soFar?.spawns, raids: soFar?.raids };
  week[deed] = (week[deed] ?? 0) + amount;
  const raids = deed === 'raids' ? (tally.raids ?? 0) + amount : tally.raids;
  return { raids, week };
}
