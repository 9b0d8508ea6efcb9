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

// A time that was saved under a wrong clock can lie years ahead, and must not hold anybody up until then. So a saved
// time is compared with the present through one of the functions below.

/** How far the clocks of two processes may disagree without either being wrong. */
export const CLOCK_SKEW = MINUTE;

/** Whether an end is still to come. One that is further off than the `longest` that it can be given counts as past. */
export function isPending(until: number, longest: number, now: number): boolean {
  return now < until && until <= now + longest + CLOCK_SKEW;
}

/** When a wait that began at `since` ends, unless it is over. One that has yet to begin counts as over. */
export function endOfWait(since: number, length: number, now: number): number | undefined {
  return since <= now && now < since + length ? since + length : undefined;
}

/** For the time of something that has happened. If that has yet to come, it counts from now. */
export function pastTime(time: number, now: number): number {
  return Math.min(time, now);
}

/** Whether a saved time has yet to come, which means that the host's clock was wrong when it was saved. */
export function isInFuture(time: number, now: number): boolean {
  return time > now + CLOCK_SKEW;
}

export function isFutureDay(day: number, now: number): boolean {
  return isInFuture(day * DAY, now);
}
