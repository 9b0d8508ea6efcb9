import { isOver } from '../../engine/battle/battle.ts';
import type { Leader } from '../../engine/battle/league.ts';
import { isRefused } from '../../engine/refusal.ts';
import { gymBattles } from '../../store/records/battle.ts';
import { namedIn, readBoxSummary } from '../collection/box-summary.ts';
import type { Turn } from '../turn.ts';
import { lobbyOf, type TeamChoice } from './gym-lobby.ts';
import { findLeader, leagueStandings, nextLeader } from './league.ts';

export interface GymToVisit {
  leader: Leader;
  choice: TeamChoice;
}

/** The next leader, and then the first of all, whom a trainer who is held up can still beat again. */
async function likelyLeaders(turn: Turn, lastFought: Leader | undefined): Promise<Leader[]> {
  const next = nextLeader(await leagueStandings(turn), lastFought?.region);
  const first = turn.game.content.leagues[0]?.leaders[0];
  return [...new Set([next, first])].filter((leader) => leader !== undefined);
}

/** A gym whose lobby forecasts a win: `wanted`, or else any. A battle under way is the only gym that can be entered. */
export async function findWinnableGym(turn: Turn, wanted?: Leader): Promise<GymToVisit | undefined> {
  const fight = await turn.tx.get(gymBattles, turn.trainer.id);
  const lastFought = fight && findLeader(turn.game, fight.leaderId);
  if (lastFought && !isOver(fight.battle)) {
    return !wanted || wanted === lastFought ? { leader: lastFought, choice: 'own' } : undefined;
  }
  // These hold the very team that would fight as it is. The best among them is one that the lobby tries too.
  const named = namedIn(await readBoxSummary(turn));
  for (const leader of wanted ? [wanted] : await likelyLeaders(turn, lastFought)) {
    for (const choice of ['own', 'best'] as const) {
      const lobby = await lobbyOf(turn, leader, choice, named);
      if (!isRefused(lobby) && lobby.forecast?.won) return { leader, choice };
    }
  }
  return undefined;
}
