import { names } from '../../engine/powers/actions.ts';
import { actionLogs, actionScopes } from '../../store/records/powers.ts';
import { eraseTrainerFrom, type PersonalData } from '../personal-data.ts';

/** A full log is a large record. */
const LOGS_PER_MOVE = 10;

export const actionData: PersonalData = {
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
    for (const scope of scopes.splice(0, LOGS_PER_MOVE)) await eraseTrainerFrom(tx, actionLogs, scope, trainer.id);
    return true;
  },

  async erase({ tx, trainer }) {
    for (const scope of (await tx.get(actionScopes, trainer.id)) ?? [])
      await eraseTrainerFrom(tx, actionLogs, scope, trainer.id);
  },
};
