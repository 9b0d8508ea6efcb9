import { furtherBoards, sharedStandings, standingPages, tallies } from '../../store/records/boards.ts';
import type { PersonalData } from '../personal-data.ts';
import { boardErasers } from './erasers.ts';
import { leaveLeaderboards } from './standings.ts';

export const serverData: PersonalData = {
  kinds: [standingPages, sharedStandings, furtherBoards, tallies],
  // A line on a board only copies the trainer's own figures, which are exported with their `leaderboardServers`.
  export: async ({ tx, trainer }) => ({ boardScores: (await tx.get(tallies, trainer.id)) ?? null }),
  async erase(turn) {
    await leaveLeaderboards(turn);
    turn.tx.delete(tallies, turn.trainer.id);
  },
  eraseFrom: boardErasers,
};
