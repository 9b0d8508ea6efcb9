import { achievementLogs } from '../../store/records/goals.ts';
import type { PersonalData } from '../personal-data.ts';
import { prizeOf } from './prizes.ts';

export const goalsData: PersonalData = {
  async prizesEarned({ tx, trainer }) {
    const log = await tx.get(achievementLogs, trainer.id);
    return log?.claimed.map(prizeOf) ?? [];
  },
};
