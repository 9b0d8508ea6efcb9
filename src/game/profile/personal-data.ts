import { newTrainer } from '../../engine/trainer.ts';
import { trainers } from '../../store/records/trainer.ts';
import { partWith } from '../partners.ts';
import type { PersonalData } from '../personal-data.ts';

export const profileData: PersonalData = {
  kinds: [trainers],

  async export({ trainer }) {
    const { box: _box, dexPages: _dexPages, encounter: _encounter, boards, ...progress } = trainer;
    return { trainer: { ...progress, leaderboardServers: Object.keys(boards) } };
  },

  async erase(turn) {
    const { tx, trainer } = turn;
    for (const otherId of Object.keys(trainer.partners)) await partWith(turn, otherId);
    tx.delete(trainers, trainer.id);
    // With no scores left, the end of this move does not post the trainer back on a leaderboard.
    Object.assign(trainer, newTrainer(trainer.id, ''));
  },
};
