import { DAY, MINUTE } from '../calendar.ts';

/** How far the clocks of two processes may disagree without either being wrong. */
const CLOCK_SKEW = MINUTE;

/** Whether a saved time has yet to come, which means that the host's clock was wrong when it was saved. */
export function isInFuture(time: number, now: number): boolean {
  return time > now + CLOCK_SKEW;
}

export function isFutureDay(day: number, now: number): boolean {
  return isInFuture(day * DAY, now);
}
