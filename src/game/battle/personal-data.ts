import { classicBattles, dailyAttempts, drafts, gymBattles } from '../../store/records/battle.ts';
import type { PersonalData } from '../personal-data.ts';

const KINDS = [drafts, classicBattles, gymBattles, dailyAttempts];

export const battleData: PersonalData = {
  kinds: KINDS,

  async export({ tx, trainer: { id } }) {
    return {
      draft: (await tx.get(drafts, id))?.picks ?? null,
      battle: (await tx.get(classicBattles, id))?.battle ?? null,
      gym: (await tx.get(gymBattles, id)) ?? null,
      daily: (await tx.get(dailyAttempts, id)) ?? null,
    };
  },

  async erase({ tx, trainer }) {
    for (const kind of KINDS) tx.delete(kind, trainer.id);
  },
};
