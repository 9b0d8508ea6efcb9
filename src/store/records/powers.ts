import { z } from 'zod';
import { actionSchema, type LoggedAction, removeTrainer } from '../../engine/powers/actions.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';

/** By scope: `host`, or a server's id. Newest first. */
export const actionLogs: RecordKind<LoggedAction[]> = {
  name: 'actions',
  owner: 'server',
  playerText: [],
  whenDeleted: {
    without(log, trainerId) {
      for (const action of log) removeTrainer(action, trainerId);
      return log;
    },
  },
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.array(actionSchema),
};

/** By trainer: the scopes whose logs have named them, which is how an export or a deletion finds those. */
export const actionScopes: RecordKind<string[]> = {
  name: 'action-scopes',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'skip',
  whenRestored: { repair: union },
  schema: z.array(z.string()),
};
