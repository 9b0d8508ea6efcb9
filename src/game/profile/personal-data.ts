import { dayOf } from '../../engine/calendar.ts';
import { questPrizesOn } from '../../engine/quests/prizes.ts';
import { newTrainer } from '../../engine/trainer.ts';
import { trainers } from '../../store/records/trainer.ts';
import { leaderboardServers } from '../boards/standings.ts';
import { partWith } from '../partners/partners.ts';
import type { PersonalData } from '../personal-data.ts';
import { questOffers } from '../quests/quests.ts';

export const profileData: PersonalData = {
  kinds: [trainers],

  async export(turn) {
    const { box: _box, dexPages: _dexPages, encounter: _encounter, boards: _boards, ...progress } = turn.trainer;
    return { trainer: { ...progress, leaderboardServers: await leaderboardServers(turn) } };
  },

  async prizesEarned({ game, trainer, now }) {
    return questPrizesOn(trainer.quests, dayOf(now), questOffers(game)).filter(({ claimed }) => claimed);
  },

  async erase(turn) {
    const { tx, trainer } = turn;
    for (const otherId of Object.keys(trainer.partners)) await partWith(turn, otherId);
    tx.delete(trainers, trainer.id);
    // With no scores left, the end of this move does not post the trainer back on a leaderboard.
    Object.assign(trainer, newTrainer(trainer.id, ''));
  },

  eraseFrom: {
    async [trainers.name](tx, otherId, trainerId) {
      const other = await tx.edit(trainers, otherId);
      delete other?.partners[trainerId];
    },
  },
};
