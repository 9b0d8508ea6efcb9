import { DAY, dayOf } from '../../engine/calendar.ts';
import { dailyUses } from '../../store/records/allowances.ts';
import { dailyAttempts } from '../../store/records/battle.ts';
import type { PersonalData } from '../personal-data.ts';
import { leaveResidue, residueOf } from './residue.ts';

/** It notes what the trainer has used up today, so it must erase before the areas that hold those records. */
export const residueData: PersonalData = {
  kinds: [],

  async export(turn) {
    return { keptFromDeletion: (await residueOf(turn, turn.trainer.id)) ?? null };
  },

  async erase(turn) {
    const { tx, trainer, now } = turn;
    const today = dayOf(now);
    const until = (today + 1) * DAY;
    const allowances = await tx.get(dailyUses, trainer.id);
    if (allowances?.day === today) await leaveResidue(turn, trainer.id, { until, allowances });
    const attempt = await tx.get(dailyAttempts, trainer.id);
    if (attempt?.day === today) await leaveResidue(turn, trainer.id, { until, puzzleDay: today });
  },
};
