import { achievementLogs } from '../../store/records/goals.ts';
import type { PersonalData } from '../personal-data.ts';
import { prizeOf } from './prizes.ts';

export const goalsData: PersonalData = {
  kinds: [achievementLogs],

  async export({ tx, trainer }) {
    return { achievements: (await tx.get(achievementLogs, trainer.id)) ?? null };
  },

  async prizesEarned({ tx, trainer }) {
    const log = await tx.get(achievementLogs, trainer.id);
    return log?.claimed.map(prizeOf) ?? [];
  },

  async erase({ tx, trainer }) {
    tx.delete(achievementLogs, trainer.id);
  },
};
