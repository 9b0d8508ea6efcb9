// What Claim pays: finished quests and achievements. Its button and the press use the same reckoning.
import { dayOf } from '../../engine/calendar.ts';
import type { AchievementProgress } from '../../engine/goals/achievements.ts';
import {
  claimQuests,
  claimWeeklyQuest,
  isDue,
  QUEST_CANDY,
  questsOn,
  weeklyQuestOn,
} from '../../engine/profile/quests.ts';
import type { Species } from '../../engine/species.ts';
import { addCandy } from '../collection/dex.ts';
import { payAchievements, readAchievements } from '../goals/achievements.ts';
import { earnCoins } from '../shop/coins.ts';
import type { Turn } from '../turn.ts';

export interface Rewards {
  /** For quests and achievements together. Every reward has coins, so 0 means that nothing is due. */
  coins: number;
  candy: { species: Species; count: number } | null;
  achievements: AchievementProgress[];
}

const coinsFor = (rewards: readonly { coins: number }[]): number => rewards.reduce((sum, { coins }) => sum + coins, 0);

/** The day's quests pay `candyOf`'s candy, and wait while there is no such species. */
export async function readRewards(turn: Turn, candyOf: Species | undefined): Promise<Rewards> {
  const log = turn.trainer.quests;
  const day = dayOf(turn.now);
  const daily = candyOf ? questsOn(log, day).filter(isDue) : [];
  const weekly = weeklyQuestOn(log, day);
  const weeklyCoins = weekly && isDue(weekly) ? weekly.coins : 0;
  const achievements = (await readAchievements(turn)).filter(({ state }) => state === 'due');
  return {
    coins: coinsFor(daily) + weeklyCoins + coinsFor(achievements),
    candy: candyOf && daily.length > 0 ? { species: candyOf, count: daily.length * QUEST_CANDY } : null,
    achievements,
  };
}

/** Pays what {@link readRewards} has just found. */
export async function payRewards(turn: Turn, { coins, candy, achievements }: Rewards): Promise<void> {
  const log = turn.trainer.quests;
  const day = dayOf(turn.now);
  if (candy) {
    claimQuests(log, day);
    await addCandy(turn, candy.species, candy.count);
  }
  claimWeeklyQuest(log, day);
  await earnCoins(turn, 'quest', coins - coinsFor(achievements));
  await payAchievements(turn, achievements);
}
