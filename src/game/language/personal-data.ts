import { chosenLanguages } from '../../store/records/language.ts';
import type { PersonalData } from '../personal-data.ts';

export const languageData: PersonalData = {
  kinds: [chosenLanguages],

  async export({ tx, trainer }) {
    return { language: (await tx.get(chosenLanguages, trainer.id)) ?? null };
  },

  async erase({ tx, trainer }) {
    tx.delete(chosenLanguages, trainer.id);
  },
};
