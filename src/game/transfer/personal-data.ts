import type { PersonalData } from '../personal-data.ts';
import { deleteSent, openLog, readSent } from './log.ts';

export const transferData: PersonalData = {
  async export(turn) {
    const log = await openLog(turn);
    const open = [];
    for (const transfer of log.open) open.push({ ...transfer, pokemon: await readSent(turn, transfer) });
    return { transfers: { ...log, open } };
  },

  async erase(turn) {
    const log = await openLog(turn);
    for (const transfer of log.open) deleteSent(turn, transfer);
  },
};
