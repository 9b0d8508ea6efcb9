import type { GymBattle } from '../../store/records/battle.ts';
import { classicBattles, drafts, gymBattles } from '../../store/records/battle.ts';
import type { Setup } from '../game.ts';
import type { PersonalData } from '../personal-data.ts';
import { exportedBattle } from './exported.ts';
import { badgePrizesEarned, leadersOf } from './league.ts';

/** `gym` is the leader's place, counted through all the leagues. */
function exportedGym(setup: Setup, fight: GymBattle): object {
  const gym = leadersOf(setup).findIndex(({ id }) => id === fight.leaderId);
  return { ...fight, gym, battle: exportedBattle(fight.battle) };
}

export const battleData: PersonalData = {
  async export({ game, tx, trainer: { id } }) {
    const draft = await tx.get(drafts, id);
    const classic = await tx.get(classicBattles, id);
    const gym = await tx.get(gymBattles, id);
    return {
      draft: draft?.picks ?? null,
      draftOptions: draft ? { deal: draft.deal, refusedText: draft.refusedText } : null,
      battle: classic
        ? { ...exportedBattle(classic.battle), deal: classic.deal, hinted: classic.hinted, payment: classic.payment }
        : null,
      gym: gym ? exportedGym(game, gym) : null,
    };
  },

  prizesEarned: badgePrizesEarned,
};
