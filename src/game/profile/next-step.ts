import { dayOf } from '../../engine/calendar.ts';
import { type NextStep, nextStep } from '../../engine/profile/next-step.ts';
import { questsOn, weeklyQuestOn } from '../../engine/profile/quests.ts';
import { isRefused } from '../../engine/refusal.ts';
import { searchLogs } from '../../store/records/catching.ts';
import { openSpecies } from '../catching/open-species.ts';
import { readDex } from '../collection/dex.ts';
import { readPlan } from '../collection/evolutions.ts';
import { countRewards } from '../raid/entries.ts';
import type { Turn } from '../turn.ts';
import type { Rewards } from './rewards.ts';

async function couldTrack(turn: Turn): Promise<boolean> {
  const log = await turn.tx.get(searchLogs, turn.trainer.id);
  if (log?.tracking.quarry) return false;
  const pool = openSpecies(turn);
  if (isRefused(pool)) return false;
  const dex = await readDex(turn);
  const caught = new Set(dex.filter((entry) => entry.caught).map(({ number }) => number));
  return pool.some(({ number }) => !caught.has(number));
}

export async function suggestNextStep(turn: Turn, due: Rewards): Promise<NextStep> {
  const { trainer } = turn;
  const day = dayOf(turn.now);
  const plan = await readPlan(turn);
  return nextStep({
    trainer,
    day,
    canClaim: due.coins > 0,
    hasRaidReward: (await countRewards(turn)) > 0,
    newEvolutions: plan.length,
    couldTrack: await couldTrack(turn),
    quests: questsOn(trainer.quests, day),
    weekly: weeklyQuestOn(trainer.quests, day),
  });
}
