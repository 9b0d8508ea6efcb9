import type { GymBattle } from '../../store/records/battle.ts';
import {
  classicBattles,
  type DailyAttempt,
  dailyAttempts,
  drafts,
  gymBattles,
  leagueProgress,
} from '../../store/records/battle.ts';
import type { Setup } from '../game.ts';
import type { PersonalData } from '../personal-data.ts';
import { exportedBattle } from './exported.ts';
import { badgePrizesEarned, leadersOf } from './league.ts';

const KINDS = [drafts, classicBattles, gymBattles, dailyAttempts, leagueProgress];

/** `gym` is the leader's place, counted through all the leagues. */
function exportedGym(setup: Setup, fight: GymBattle): object {
  const gym = leadersOf(setup).findIndex(({ id }) => id === fight.leaderId);
  return { ...fight, gym, battle: exportedBattle(fight.battle) };
}

function exportedAttempt(attempt: DailyAttempt): object {
  const { battle, practice } = attempt;
  return { ...attempt, battle: exportedBattle(battle), practice: practice && exportedBattle(practice) };
}

export const battleData: PersonalData = {
  kinds: KINDS,

  async export({ game, tx, trainer: { id } }) {
    const draft = await tx.get(drafts, id);
    const classic = await tx.get(classicBattles, id);
    const gym = await tx.get(gymBattles, id);
    const daily = await tx.get(dailyAttempts, id);
    const leagues = await tx.get(leagueProgress, id);
    return {
      draft: draft?.picks ?? null,
      draftOptions: draft ? { deal: draft.deal, refusedText: draft.refusedText } : null,
      battle: classic
        ? { ...exportedBattle(classic.battle), deal: classic.deal, hinted: classic.hinted, payment: classic.payment }
        : null,
      gym: gym ? exportedGym(game, gym) : null,
      daily: daily ? exportedAttempt(daily) : null,
      leagues: leagues ?? null,
    };
  },

  prizesEarned: badgePrizesEarned,

  async erase({ tx, trainer }) {
    for (const kind of KINDS) tx.delete(kind, trainer.id);
  },
};
