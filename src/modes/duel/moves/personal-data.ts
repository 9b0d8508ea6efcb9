import { otherSeat, seatOf } from '../../../engine/meeting.ts';
import { exportedEvent, exportedTeam } from '../../../game/battle/exported.ts';
import { outsideServers } from '../../../game/game.ts';
import { keepLimits } from '../../../game/limits/kept-limits.ts';
import { MEMORY, pairsOf } from '../../../game/partners/partners.ts';
import type { PersonalData } from '../../../game/personal-data.ts';
import type { Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { duels, walkovers } from '../records.ts';
import { type Duel, endDuel, rosterOf } from '../rules/duel.ts';
import { rateDuel } from './rating.ts';
import { bothMayPlay } from './venue.ts';

declare module '../../../store/records/limits.ts' {
  interface KeptLimits {
    /** When a pair last finished duels. */
    duelTimes?: number[];
  }
}

const WALKOVERS_KEPT = 10;

/** It leaves out the rival's secret choice. */
function exportedDuel(duel: Duel, trainerId: string): object {
  const { seats, news } = duel;
  return {
    ...duel,
    seats: seats.map((duellist) => ({
      ...duellist,
      team: exportedTeam(duellist.team),
      choice: duellist.id === trainerId ? duellist.choice : undefined,
    })),
    news: news.map((event) =>
      exportedEvent(event, rosterOf(seats[event.seat]), rosterOf(seats[otherSeat(event.seat)])),
    ),
  };
}

/** Forfeits a duel under way for a trainer who is leaving, and keeps the result for the rival. */
async function concede(leaver: Turn, pair: string): Promise<void> {
  const duel = await leaver.tx.get(duels, pair);
  if (duel?.state !== 'fighting') return;
  if (!bothMayPlay(duel, outsideServers(leaver.game))) return;
  const winnerSeat = seatOf(duel, leaver.trainer.id) === 0 ? 1 : 0;
  const winner = await leaver.involve(duel.seats[winnerSeat]);
  const earlier = (await leaver.tx.get(walkovers, winner.trainer.id)) ?? [];

  endDuel(duel, 'forfeit', winnerSeat);
  const hostsChange = winnerSeat === 0 ? rateDuel(duel, winner, leaver) : rateDuel(duel, leaver, winner);
  const walkover = { duelId: duel.id, rating: winner.trainer.rating, change: Math.abs(hostsChange) };
  leaver.tx.set(walkovers, winner.trainer.id, [...earlier, walkover].slice(-WALKOVERS_KEPT));
}

/** The times of a pair's last duels outlast a deletion, so that it does not restore a rematch's full stake. */
async function settleBeforeErasing(turn: Turn, pair: string): Promise<void> {
  await unlessUnreadable(turn.game, concede(turn, pair));
  const duel = await turn.tx.get(duels, pair);
  const duelTimes = duel?.earlierDuels.filter((at) => at <= turn.now) ?? [];
  if (duelTimes.length > 0) await keepLimits(turn, pair, { until: Math.max(...duelTimes) + MEMORY, duelTimes });
}

export const duelData: PersonalData = {
  async export(turn) {
    const { tx, trainer } = turn;
    const found = await tx.getMany(duels, pairsOf(turn));
    const stored = found.filter((duel) => duel !== undefined);
    return {
      duels: stored.map((duel) => exportedDuel(duel, trainer.id)),
    };
  },

  beforeParting: settleBeforeErasing,
};
