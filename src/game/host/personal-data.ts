import { WHOLE_BOT } from '../../store/records/fields.ts';
import { giftLists } from '../../store/records/host.ts';
import { banLists } from '../../store/records/policy.ts';
import { rhythms, suspectLists } from '../../store/records/rhythm.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { PersonalData } from '../personal-data.ts';
import { banKeyOf } from '../policy/host-rules.ts';
import { changeBans } from './bans.ts';

async function eraseSuspect(tx: Transaction, listId: string, trainerId: string): Promise<void> {
  const listed = await tx.get(suspectLists, listId);
  const others = listed?.filter(({ id }) => id !== trainerId);
  if (others) tx.set(suspectLists, listId, others);
}

export const hostData: PersonalData = {
  kinds: [giftLists, rhythms, suspectLists],

  async export({ tx, trainer }) {
    const bans = await tx.get(banLists, WHOLE_BOT);
    const suspects = await tx.get(suspectLists, WHOLE_BOT);
    return {
      gifts: (await tx.get(giftLists, trainer.id)) ?? [],
      ban: bans?.[banKeyOf(trainer.id)] ?? null,
      pace: (await tx.get(rhythms, trainer.id)) ?? null,
      listedAsScripted: suspects?.find(({ id }) => id === trainer.id) ?? null,
    };
  },

  /** A ban stays for as long as it is in force. */
  async erase({ tx, trainer, now }) {
    tx.delete(giftLists, trainer.id);
    tx.delete(rhythms, trainer.id);
    await eraseSuspect(tx, WHOLE_BOT, trainer.id);
    await changeBans(tx, now, () => {});
  },

  eraseFrom: { [suspectLists.name]: eraseSuspect },
};
