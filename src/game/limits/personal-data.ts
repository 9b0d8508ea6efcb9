import { DAY, dayOf } from '../../engine/calendar.ts';
import { dailyAttempts } from '../../store/records/battle.ts';
import { dailyUses, paidPrizes } from '../../store/records/limits.ts';
import type { PersonalData } from '../personal-data.ts';
import { readDeletedAccount } from './deleted-accounts.ts';
import { keepLimits, keptLimitsOf } from './kept-limits.ts';

/** It notes what the trainer has used up today, so it must erase before the areas that hold those records. */
export const recoveryData: PersonalData = {
  kinds: [paidPrizes],

  async export(turn) {
    return {
      prizesPaid: (await turn.tx.get(paidPrizes, turn.trainer.id)) ?? {},
      keptFromDeletion: (await keptLimitsOf(turn, turn.trainer.id)) ?? null,
      deletedAccount: (await readDeletedAccount(turn)) ?? null,
    };
  },

  async erase(turn) {
    const { tx, trainer, now } = turn;
    tx.delete(paidPrizes, trainer.id);
    const today = dayOf(now);
    const until = (today + 1) * DAY;
    const allowances = await tx.get(dailyUses, trainer.id);
    if (allowances?.day === today) await keepLimits(turn, trainer.id, { until, allowances });
    const attempt = await tx.get(dailyAttempts, trainer.id);
    if (attempt?.day === today) await keepLimits(turn, trainer.id, { until, puzzleDay: today });
  },
};
