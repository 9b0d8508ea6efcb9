// The achievements that a visit's moves have earned its user, for the answer to tell of.

import { type Achievement, newlyMet } from '../../engine/goals/achievements.ts';
import type { Visit } from '../game.ts';
import { perGame } from '../per-game.ts';
import type { Turn } from '../turn.ts';
import { achievementsIn, countersOf } from './offers.ts';
import { withCoinsOwed } from './prizes.ts';

/** Every move asks for them, so they are gathered once. */
const achievementsOf = perGame(({ content, areasOn }) => achievementsIn(content, areasOn));

const earnedByVisit = new WeakMap<Visit, Achievement[]>();

/** Only moves that were saved count. */
export function earnedIn(visit: Visit): Achievement[] {
  return earnedByVisit.get(visit) ?? [];
}

export async function noteEarned(turn: Turn, achievements: readonly Achievement[]): Promise<void> {
  if (achievements.length === 0) return;
  const earned = await withCoinsOwed(turn, achievements);
  turn.onceSaved((visit) => {
    if (visit.user.id === turn.trainer.id) earnedByVisit.set(visit, [...earnedIn(visit), ...earned]);
  });
}

/** Gives the step that notes the achievements which the counters in a trainer's own record have reached. */
export function watchCounters(turn: Turn): () => Promise<void> {
  const { game, trainer } = turn;
  const before = countersOf(game.areas, trainer);
  return () => noteEarned(turn, newlyMet(achievementsOf(game), before, countersOf(game.areas, trainer)));
}
