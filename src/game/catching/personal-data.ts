import { unanswered } from '../../engine/catching/wild.ts';
import type { PersonalData } from '../personal-data.ts';

export const catchingData: PersonalData = {
  kinds: [],

  async export({ trainer: { encounter } }) {
    if (!encounter || encounter.outcome) return { encounter };
    return { encounter: { ...encounter, wild: unanswered(encounter.wild) } };
  },

  async erase({ trainer }) {
    trainer.encounter = null;
  },
};
