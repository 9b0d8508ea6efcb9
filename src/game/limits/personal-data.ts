import { DAY, dayOf } from '../../engine/calendar.ts';
import { usedUp } from '../../engine/limits/allowances.ts';
import { keyOf } from '../../store/record-kind.ts';
import { dailyUses } from '../../store/records/limits.ts';
import type { PersonalData } from '../personal-data.ts';
import { readDeletedAccount } from './deleted-accounts.ts';
import { keepLimits, keptLimitsOf } from './kept-limits.ts';

export const limitsData: PersonalData = {
  async export(turn) {
    return {
      keptFromDeletion: (await keptLimitsOf(turn, turn.trainer.id)) ?? null,
      deletedAccount: (await readDeletedAccount(turn)) ?? null,
    };
  },

  async erase(turn) {
    const { tx, trainer, now } = turn;
    const today = dayOf(now);
    const stored = await tx.get(dailyUses, trainer.id);
    const allowances = tx.unreadable.has(keyOf(dailyUses, trainer.id)) ? usedUp(today) : stored;
    if (allowances?.day === today) await keepLimits(turn, trainer.id, { until: (today + 1) * DAY, allowances });
  },
};
