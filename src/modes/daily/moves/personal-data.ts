import { DAY, dayOf } from '../../../engine/calendar.ts';
import { exportedBattle } from '../../../game/battle/exported.ts';
import { keepLimits } from '../../../game/limits/kept-limits.ts';
import type { PersonalData } from '../../../game/personal-data.ts';
import { type DailyAttempt, dailyAttempts } from '../records.ts';

declare module '../../../store/records/limits.ts' {
  interface KeptLimits {
    /** The day whose puzzle the trainer had begun. */
    puzzleDay?: number;
  }
}

function exportedAttempt(attempt: DailyAttempt): object {
  const { battle, practice } = attempt;
  return { ...attempt, battle: exportedBattle(battle), practice: practice && exportedBattle(practice) };
}

export const dailyData: PersonalData = {
  async export({ tx, trainer }) {
    const attempt = await tx.get(dailyAttempts, trainer.id);
    return { daily: attempt ? exportedAttempt(attempt) : null };
  },

  async erase(turn) {
    const today = dayOf(turn.now);
    const attempt = await turn.tx.get(dailyAttempts, turn.trainer.id);
    if (attempt?.day === today) await keepLimits(turn, turn.trainer.id, { until: (today + 1) * DAY, puzzleDay: today });
  },
};
