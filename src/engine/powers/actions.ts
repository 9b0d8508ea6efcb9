import { z } from 'zod';
import { count, guest } from '../fields.ts';
import { hostDeedSchema } from './host-deeds.ts';
import { modDeedSchema } from './mod-deeds.ts';

/** What was done, as ids and numbers. It never names a trainer or holds their words. */
const deedSchema = z.union([hostDeedSchema, modDeedSchema]);
export type LoggedDeed = z.infer<typeof deedSchema>;

const person = z.strictObject(guest).nullable();

/** One use of a power. */
export const actionSchema = z.strictObject({
  /** The interaction that did it. */
  id: z.string(),
  at: count,
  /** Null once they have deleted their account. */
  by: person,
  /** Whom it was done to, if anybody. Null once they have deleted their account. */
  to: person.optional(),
  deed: deedSchema,
  /** Typed words, such as a reason. They go when either account does. */
  note: z.string().optional(),
});
export type LoggedAction = z.infer<typeof actionSchema>;

/** The scope of the host's log. A server's scope is its id. */
export const HOST_SCOPE = 'host';

export const ACTIONS_KEPT = 500;

export function names({ by, to }: LoggedAction, trainerId: string): boolean {
  return by?.id === trainerId || to?.id === trainerId;
}

/** What was done and when stays in the log, but not the trainer. */
export function removeTrainer(action: LoggedAction, trainerId: string): void {
  if (!names(action, trainerId)) return;
  if (action.by?.id === trainerId) action.by = null;
  if (action.to?.id === trainerId) action.to = null;
  delete action.note;
}
