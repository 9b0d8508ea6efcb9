import type { PersonalData } from '../personal-data.ts';
import { deleteSent, readLog, readSent } from './log.ts';

export const transferData: PersonalData = {
  async export(turn) {
    const log = await readLog(turn);
    const open = [];
    for (const transfer of log.open) open.push({ ...transfer, pokemon: await readSent(turn, transfer) });
    return { transfers: { ...log, open } };
  },

  async erase(turn) {
    const log = await readLog(turn);
    for (const transfer of log.open) deleteSent(turn, transfer);
  },
};
