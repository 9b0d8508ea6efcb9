import type { Guest } from '../meeting.ts';
import type { HostDeed } from './host-deeds.ts';
import type { ModDeed } from './mod-deeds.ts';

/** What was done, as ids and numbers. It never names a trainer or holds their words. */
export type Deed = HostDeed | ModDeed;

/** One use of a power. */
export interface Action {
  /** The interaction that did it. */
  id: string;
  at: number;
  /** Null once they have deleted their account. */
  by: Guest | null;
  /** Whom it was done to, if anybody. Null once they have deleted their account. */
  to?: Guest | null;
  deed: Deed;
  /** Typed words, such as a reason. They go when either account does. */
  note?: string;
}

/** The scope of the host's log. A server's scope is its id. */
export const HOST_SCOPE = 'host';

export const ACTIONS_KEPT = 500;

export function names({ by, to }: Action, trainerId: string): boolean {
  return by?.id === trainerId || to?.id === trainerId;
}

/** What was done and when stays in the log, but not the trainer. */
export function removeTrainer(action: Action, trainerId: string): void {
  if (!names(action, trainerId)) return;
  if (action.by?.id === trainerId) action.by = null;
  if (action.to?.id === trainerId) action.to = null;
  delete action.note;
}
