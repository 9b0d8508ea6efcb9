import { CLOCK_SKEW, DAY } from './calendar.ts';

/** Whether a saved time has yet to come, which means that the host's clock was wrong when it was saved. */
export function isInFuture(time: number, now: number): boolean {
  return time > now + CLOCK_SKEW;
}

export function isFutureDay(day: number, now: number): boolean {
  return isInFuture(day * DAY, now);
}
