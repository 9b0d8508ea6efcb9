import { showcases } from '../../store/records/showcase.ts';
import type { PersonalData } from '../personal-data.ts';

export const showcaseData: PersonalData = {
  kinds: [showcases],

  async export({ tx, trainer }) {
    return { showcase: (await tx.get(showcases, trainer.id)) ?? null };
  },

  async erase({ tx, trainer }) {
    tx.delete(showcases, trainer.id);
  },
};
