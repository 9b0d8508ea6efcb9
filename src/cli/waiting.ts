// A start that has to wait says what for.
import type { Log } from '../log.ts';
import { Outage } from '../setup-error.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;
const FIRST_REMINDER_MS = 5000;
const LONGEST_REMINDER_MS = 300_000;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function durationOf(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} min`;
}

/** Gives the result of `work`. Until then it logs what is being waited for, less and less often. */
export async function waitFor<T>(subject: string, log: Log, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  function remindAfter(ms: number): void {
    timer = setTimeout(() => {
      log.warn(`Still waiting for ${subject}`);
      remindAfter(Math.min(ms * 2, LONGEST_REMINDER_MS));
    }, ms);
  }
  remindAfter(FIRST_REMINDER_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}

/** Runs `attempt` until it gives a result or throws anything but an Outage, with a longer pause each time. */
export async function outlastOutages<T>(subject: string, log: Log, attempt: () => Promise<T>): Promise<T> {
  for (let backoffMs = FIRST_RETRY_MS; ; backoffMs = Math.min(backoffMs * 2, LONGEST_RETRY_MS)) {
    try {
      return await waitFor(subject, log, attempt());
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      const pauseMs = Math.max(backoffMs, error.retryAfterMs);
      log.warn(`Waiting for ${subject}, and trying again in ${durationOf(pauseMs)}. ${error.oneLine}`);
      const pause = sleep(pauseMs);
      if (pauseMs > LONGEST_RETRY_MS) await waitFor(subject, log, pause);
      else await pause;
    }
  }
}
