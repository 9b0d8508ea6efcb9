import { wallets } from '../../store/records/coins.ts';
import { dailyUses } from '../../store/records/limits.ts';
import { bags } from '../../store/records/shop.ts';
import type { PersonalData } from '../personal-data.ts';

const KINDS = [wallets, bags, dailyUses];

export const shopData: PersonalData = {
  kinds: KINDS,

  async export({ tx, trainer: { id } }) {
    return {
      wallet: (await tx.get(wallets, id)) ?? null,
      bag: (await tx.get(bags, id)) ?? null,
      allowances: (await tx.get(dailyUses, id)) ?? null,
    };
  },

  async erase({ tx, trainer }) {
    for (const kind of KINDS) tx.delete(kind, trainer.id);
  },
};
