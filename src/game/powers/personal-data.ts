import { names, removeTrainer } from '../../engine/powers/actions.ts';
import { actionLogs, actionScopes } from '../../store/records/powers.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { PersonalData } from '../personal-data.ts';

/** A full log is a large record. */
const LOGS_PER_MOVE = 10;

async function eraseFromLog(tx: Transaction, scope: string, trainerId: string): Promise<void> {
  const log = (await tx.edit(actionLogs, scope)) ?? [];
  for (const action of log) removeTrainer(action, trainerId);
}

export const actionData: PersonalData = {
  kinds: [actionLogs, actionScopes],

  /** It leaves out who the other person in each action was. */
  async export({ tx, trainer }) {
    const actions = [];
    for (const scope of (await tx.get(actionScopes, trainer.id)) ?? []) {
      const log = (await tx.get(actionLogs, scope)) ?? [];
      for (const { at, by, to, deed, note } of log.filter((action) => names(action, trainer.id))) {
        actions.push({ scope, at, byYou: by?.id === trainer.id, toYou: to?.id === trainer.id, deed, note });
      }
    }
    return { actions };
  },

  async eraseAhead({ tx, trainer }) {
    const scopes = (await tx.edit(actionScopes, trainer.id)) ?? [];
    if (scopes.length <= LOGS_PER_MOVE) return false;
    for (const scope of scopes.splice(0, LOGS_PER_MOVE)) await eraseFromLog(tx, scope, trainer.id);
    return true;
  },

  async erase({ tx, trainer }) {
    for (const scope of (await tx.get(actionScopes, trainer.id)) ?? []) await eraseFromLog(tx, scope, trainer.id);
    tx.delete(actionScopes, trainer.id);
  },

  eraseFrom: { [actionLogs.name]: eraseFromLog },
};
