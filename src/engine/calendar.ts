export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Whole UTC days since 1970. Quests and the daily puzzle turn over when this does. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}
