import { z } from 'zod';
import type { Action } from '../../engine/powers/actions.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';
import { count, guest } from './fields.ts';
import { hostDeed } from './host.ts';
import { modDeed } from './mod.ts';

const person = z.strictObject(guest).nullable();

/** By scope: `host`, or a server's id. Newest first. */
export const actionLogs: RecordKind<Action[]> = {
  name: 'actions',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.array(
    z.strictObject({
      id: z.string(),
      at: count,
      by: person,
      to: person.optional(),
      deed: z.union([hostDeed, modDeed]),
      note: z.string().optional(),
    }),
  ),
};

/** By trainer: the scopes whose logs have named them, which is how an export or a deletion finds those. */
export const actionScopes: RecordKind<string[]> = {
  name: 'action-scopes',
  whenUnreadable: 'fail',
  whenRestored: { repair: union },
  ofTrainer: true,
  schema: z.array(z.string()),
};
