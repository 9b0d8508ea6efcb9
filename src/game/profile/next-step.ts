import type { Leader } from '../../engine/battle/league.ts';
import { dayOf } from '../../engine/calendar.ts';
import { type NextStep, nextStep } from '../../engine/profile/next-step.ts';
import { questsOn, weeklyQuestOn } from '../../engine/quests/quests.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { leagueStandings } from '../battle/league.ts';
import { couldTrack } from '../catching/tracking.ts';
import type { Area } from '../game.ts';
import { readPlan } from '../growth/evolutions.ts';
import { questOffers } from '../quests/quests.ts';
import type { Turn } from '../turn.ts';
import { isAnyDue, type Rewards } from './rewards.ts';

export interface RenewsDaily extends Area {
  /** Whether the trainer has yet to play it today. Home then suggests it, once the quests are done. */
  isUnplayed?(trainer: Trainer, day: number): boolean;
}

/** The first leader of a league that has opened and was never begun, other than the first league. */
async function leaderOfNewLeague(turn: Turn): Promise<Leader | undefined> {
  const standings = await leagueStandings(turn);
  return standings.slice(1).find(({ open, badges }) => open && badges === 0)?.league.leaders[0];
}

export async function suggestNextStep(turn: Turn, due: Rewards): Promise<NextStep> {
  const { trainer } = turn;
  const day = dayOf(turn.now);
  const plan = await readPlan(turn);
  return nextStep({
    trainer,
    unplayed: turn.game.areasOn.find((area: RenewsDaily) => area.isUnplayed?.(trainer, day))?.name,
    canClaim: isAnyDue(due),
    newEvolutions: plan.length,
    couldTrack: await couldTrack(turn),
    newLeague: await leaderOfNewLeague(turn),
    quests: questsOn(trainer.quests, day, questOffers(turn.game)),
    weekly: weeklyQuestOn(trainer.quests, day),
  });
}
