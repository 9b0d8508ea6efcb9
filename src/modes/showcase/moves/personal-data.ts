import type { PersonalData } from '../../../game/personal-data.ts';
import { showcases } from '../records.ts';

export const showcaseData: PersonalData = {
  kinds: [showcases],

  async export({ tx, trainer }) {
    return { showcase: (await tx.get(showcases, trainer.id)) ?? null };
  },

  async erase({ tx, trainer }) {
    tx.delete(showcases, trainer.id);
  },
};
