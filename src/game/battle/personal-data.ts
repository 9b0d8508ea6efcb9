import { DAY, dayOf } from '../../engine/calendar.ts';
import type { GymBattle } from '../../store/records/battle.ts';
import { classicBattles, type DailyAttempt, dailyAttempts, drafts, gymBattles } from '../../store/records/battle.ts';
import type { Setup } from '../game.ts';
import { keepLimits } from '../limits/kept-limits.ts';
import type { PersonalData } from '../personal-data.ts';
import { exportedBattle } from './exported.ts';
import { badgePrizesEarned, leadersOf } from './league.ts';

/** `gym` is the leader's place, counted through all the leagues. */
function exportedGym(setup: Setup, fight: GymBattle): object {
  const gym = leadersOf(setup).findIndex(({ id }) => id === fight.leaderId);
  return { ...fight, gym, battle: exportedBattle(fight.battle) };
}

declare module '../../store/records/limits.ts' {
  interface KeptLimits {
    /** The day whose puzzle the trainer had begun. */
    puzzleDay?: number;
  }
}

function exportedAttempt(attempt: DailyAttempt): object {
  const { battle, practice } = attempt;
  return { ...attempt, battle: exportedBattle(battle), practice: practice && exportedBattle(practice) };
}

export const battleData: PersonalData = {
  async export({ game, tx, trainer: { id } }) {
    const draft = await tx.get(drafts, id);
    const classic = await tx.get(classicBattles, id);
    const gym = await tx.get(gymBattles, id);
    const daily = await tx.get(dailyAttempts, id);
    return {
      draft: draft?.picks ?? null,
      draftOptions: draft ? { deal: draft.deal, refusedText: draft.refusedText } : null,
      battle: classic
        ? { ...exportedBattle(classic.battle), deal: classic.deal, hinted: classic.hinted, payment: classic.payment }
        : null,
      gym: gym ? exportedGym(game, gym) : null,
      daily: daily ? exportedAttempt(daily) : null,
    };
  },

  prizesEarned: badgePrizesEarned,

  async erase(turn) {
    const today = dayOf(turn.now);
    const attempt = await turn.tx.get(dailyAttempts, turn.trainer.id);
    if (attempt?.day === today) await keepLimits(turn, turn.trainer.id, { until: (today + 1) * DAY, puzzleDay: today });
  },
};
