import { dayOf } from '../../engine/calendar.ts';
import { questPrizesOn } from '../../engine/quests/prizes.ts';
import { leaderboardServers } from '../boards/standings.ts';
import type { PersonalData } from '../personal-data.ts';
import { questOffers } from '../quests/quests.ts';

export const profileData: PersonalData = {
  async export(turn) {
    const {
      box: _box,
      dexPages: _dexPages,
      dexLines: _dexLines,
      encounter: _encounter,
      boards: _boards,
      ...progress
    } = turn.trainer;
    return { trainer: { ...progress, leaderboardServers: await leaderboardServers(turn) } };
  },

  async prizesEarned(turn) {
    return questPrizesOn(turn.trainer.quests, dayOf(turn.now), questOffers(turn)).filter(({ claimed }) => claimed);
  },
};
