import type { Duel } from '../../engine/duel/duel.ts';
import { duels } from '../../store/records/duel.ts';
import { pairsOf } from '../partners.ts';
import type { PersonalData } from '../personal-data.ts';

function withoutRivalsChoice(duel: Duel, trainerId: string): object {
  return { ...duel, seats: duel.seats.map((seat) => (seat.id === trainerId ? seat : { ...seat, choice: undefined })) };
}

export const duelData: PersonalData = {
  kinds: [duels],

  async export(turn) {
    const found = await turn.tx.getMany(duels, pairsOf(turn));
    const stored = found.filter((duel) => duel !== undefined);
    return { duels: stored.map((duel) => withoutRivalsChoice(duel, turn.trainer.id)) };
  },

  async erase(turn) {
    for (const pair of pairsOf(turn)) turn.tx.delete(duels, pair);
  },
};
