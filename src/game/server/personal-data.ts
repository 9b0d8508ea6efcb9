import { furtherBoards, sharedStandings, standingPages } from '../../store/records/server.ts';
import type { PersonalData } from '../personal-data.ts';
import { boardErasers } from './erasers.ts';
import { leaveLeaderboards } from './standings.ts';

export const serverData: PersonalData = {
  kinds: [standingPages, sharedStandings, furtherBoards],
  // A line on a board only copies the trainer's own figures, which are exported with their `leaderboardServers`.
  export: async () => ({}),
  erase: leaveLeaderboards,
  eraseFrom: boardErasers,
};
