import { departures, standingPages } from '../../store/records/boards.ts';
import type { PersonalData } from '../personal-data.ts';
import { leaveLeaderboards } from './standings.ts';

/** A line on a board only copies the trainer's own figures, which are exported with their `leaderboardServers`. */
export const serverData: PersonalData = {
  erase: leaveLeaderboards,

  async eraseFrom(_game, tx, pageId, trainerId) {
    const lines = (await tx.get(standingPages, pageId)) ?? [];
    const others = lines.filter((line) => line.id !== trainerId);
    tx.set(standingPages, pageId, others);
    const [serverId = ''] = pageId.split(':');
    const departed = await tx.edit(departures, serverId, () => ({ total: 0 }));
    departed.total++;
  },
};
