export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Whole UTC days since 1970. Quests and the daily puzzle turn over when this does. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** Day 0 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;

/** Whole weeks since 1970. A week starts on Monday, in UTC. */
export function weekOfDay(day: number): number {
  return Math.floor((day + DAYS_SINCE_MONDAY) / 7);
}

/** The day on which the next week starts. */
export function nextMonday(day: number): number {
  return (weekOfDay(day) + 1) * 7 - DAYS_SINCE_MONDAY;
}
