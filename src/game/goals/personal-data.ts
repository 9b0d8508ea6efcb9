import { achievementLogs } from '../../store/records/goals.ts';
import type { PersonalData } from '../personal-data.ts';

export const goalsData: PersonalData = {
  kinds: [achievementLogs],

  async export({ tx, trainer }) {
    return { achievements: (await tx.get(achievementLogs, trainer.id)) ?? null };
  },

  async erase({ tx, trainer }) {
    tx.delete(achievementLogs, trainer.id);
  },
};
