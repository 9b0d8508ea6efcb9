import { WHOLE_BOT } from '../../store/record-kind.ts';
import { banLists } from '../../store/records/policy.ts';
import { suspectLists } from '../../store/records/rhythm.ts';
import { eraseTrainerFrom, type PersonalData } from '../personal-data.ts';
import { banKeyOf } from '../policy/host-rules.ts';
import { changeBans } from './bans.ts';

export const hostData: PersonalData = {
  async export({ tx, trainer }) {
    const bans = await tx.get(banLists, WHOLE_BOT);
    const suspects = await tx.get(suspectLists, WHOLE_BOT);
    return {
      ban: bans?.[banKeyOf(trainer.id)] ?? null,
      listedAsScripted: suspects?.find(({ id }) => id === trainer.id) ?? null,
    };
  },

  /** A ban stays for as long as it is in force. */
  async erase({ tx, trainer, now }) {
    await eraseTrainerFrom(tx, suspectLists, WHOLE_BOT, trainer.id);
    await changeBans(tx, now, () => {});
  },
};
