import { moderations } from '../../store/records/policy.ts';
import { actionScopes } from '../../store/records/powers.ts';
import type { PersonalData } from '../personal-data.ts';
import { memberMarksOf } from '../policy/moderation.ts';

/** Marks outlast a deletion, under their hash, or deleting the account would lift them. */
export const modData: PersonalData = {
  /** A mark is found through the log that recorded it. One from before a deletion is no longer tied to the account. */
  async export({ tx, trainer }) {
    const serverMarks = [];
    for (const serverId of (await tx.get(actionScopes, trainer.id)) ?? []) {
      const moderation = await tx.get(moderations, serverId);
      const marks = moderation ? memberMarksOf(moderation, serverId, trainer.id) : [];
      if (marks.length > 0) serverMarks.push({ serverId, marks });
    }
    return { serverMarks };
  },
};
