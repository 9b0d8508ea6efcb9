import { DAY, MINUTE } from './calendar.ts';

/** How far the clocks of two processes may disagree without either being wrong. */
const CLOCK_SKEW = MINUTE;

/** Whether a saved time has yet to come, which means that the host's clock was wrong when it was saved. */
export function isInFuture(time: number, now: number): boolean {
  return time > now + CLOCK_SKEW;
}

/** Whether a deadline is further off than the `longest` that it can be given, which also means a wrong clock. */
export function isTooFarOff(deadline: number, longest: number, now: number): boolean {
  return isInFuture(deadline - longest, now);
}

export function isFutureDay(day: number, now: number): boolean {
  return isInFuture(day * DAY, now);
}
