import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../setup-error.ts';

export interface Service {
  failed?: Promise<Error>;
  stop(): Promise<void>;
}

const STOP_SECONDS = 25;

/**
 * Runs a service until a signal asks it to stop or it fails for good. Later signals are ignored, since Ctrl+C under npm
 * arrives twice; a deadline ends a stop that hangs.
 */
export async function serve(start: () => Promise<Service>): Promise<void> {
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(undefined));
  });
  const service = await Promise.race([start(), signalled]);
  // The signal came while the start was waiting.
  if (!service) return;
  const failure = await Promise.race([signalled, service.failed ?? signalled]);
  const late = new SetupError(
    `Some moves were still under way after ${STOP_SECONDS} seconds, and were left unanswered.`,
    'Each was saved whole or not at all. Check the database and the network.',
  );
  const unfinished = await Promise.race([service.stop(), sleep(STOP_SECONDS * 1000, late, { ref: false })]);
  if (failure) throw failure;
  if (unfinished) throw unfinished;
}
