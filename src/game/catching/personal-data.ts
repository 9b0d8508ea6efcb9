import type { Encounter } from '../../engine/catching/encounter.ts';
import { unanswered } from '../../engine/catching/wild.ts';
import { searchLogs } from '../../store/records/catching.ts';
import type { PersonalData } from '../personal-data.ts';

function withoutOpenAnswer(encounter: Encounter | null): object | null {
  if (!encounter || encounter.outcome) return encounter;
  return { ...encounter, wild: unanswered(encounter.wild) };
}

export const catchingData: PersonalData = {
  kinds: [searchLogs],

  async export({ tx, trainer }) {
    return {
      encounter: withoutOpenAnswer(trainer.encounter),
      searches: (await tx.get(searchLogs, trainer.id)) ?? null,
    };
  },

  async erase({ tx, trainer }) {
    trainer.encounter = null;
    tx.delete(searchLogs, trainer.id);
  },
};
