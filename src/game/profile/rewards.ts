// What Claim pays: finished quests and achievements. Its button and the press use the same reckoning.

import { dayOf } from '../../engine/calendar.ts';
import type { AchievementProgress } from '../../engine/goals/achievements.ts';
import { type QuestPrize, questPrizesOn } from '../../engine/quests/prizes.ts';
import { claimQuests, claimWeeklyQuest, isDue, QUEST_CANDY, questCoins } from '../../engine/quests/quests.ts';
import type { Species } from '../../engine/species.ts';
import { earnCoins } from '../coins/coins.ts';
import { addCandy } from '../collection/dex.ts';
import { takePrizes, unpaidAmong } from '../limits/prizes.ts';
import { questOffers } from '../quests/quests.ts';
import type { Turn } from '../turn.ts';
import { payAchievements, readAchievements } from './achievements.ts';

export interface Rewards {
  /** For quests and achievements together. */
  coins: number;
  candy: { species: Species; count: number } | null;
  quests: QuestPrize[];
  achievements: AchievementProgress[];
  /** How many of those were paid before, as to an account that was then deleted. They are claimed, and pay nothing. */
  paidBefore: number;
}

const coinsFor = (rewards: readonly { coins: number }[]): number => rewards.reduce((sum, { coins }) => sum + coins, 0);

function coinsForQuests({ game }: Turn, quests: readonly QuestPrize[]): number {
  return quests.reduce((sum, quest) => sum + questCoins(game.content.rules, quest), 0);
}

export function isAnyDue({ quests, achievements }: Rewards): boolean {
  return quests.length > 0 || achievements.length > 0;
}

/** How many of the quests that are still to be claimed were paid before. */
export async function countQuestsPaidBefore(turn: Turn): Promise<number> {
  const unclaimed = questPrizesOn(turn.trainer.quests, dayOf(turn.now), questOffers(turn)).filter(
    ({ claimed }) => !claimed,
  );
  const unpaid = await unpaidAmong(turn, unclaimed);
  return unclaimed.length - unpaid.length;
}

/** The day's quests pay `candyOf`'s candy, and wait while there is no such species. */
export async function readRewards(turn: Turn, candyOf: Species | undefined): Promise<Rewards> {
  const finished = questPrizesOn(turn.trainer.quests, dayOf(turn.now), questOffers(turn)).filter(isDue);
  const quests = finished.filter(({ term }) => term === 'weekly' || candyOf);
  const unpaid = await unpaidAmong(turn, quests);
  const candies = unpaid.filter(({ term }) => term === 'daily').length * QUEST_CANDY;
  const achievements = (await readAchievements(turn)).filter(({ state }) => state === 'due');
  return {
    coins: coinsForQuests(turn, unpaid) + coinsFor(achievements),
    candy: candyOf && candies > 0 ? { species: candyOf, count: candies } : null,
    quests,
    achievements,
    paidBefore: quests.length - unpaid.length + achievements.filter(({ coins }) => coins === 0).length,
  };
}

/** Pays what {@link readRewards} has just found. */
export async function payRewards(turn: Turn, { candy, quests, achievements }: Rewards): Promise<void> {
  const log = turn.trainer.quests;
  const day = dayOf(turn.now);
  if (quests.some(({ term }) => term === 'daily')) claimQuests(log, day, questOffers(turn));
  claimWeeklyQuest(log, day);
  if (candy) await addCandy(turn, candy.species, candy.count);
  await earnCoins(turn, 'quest', coinsForQuests(turn, await takePrizes(turn, quests)));
  await payAchievements(turn, achievements);
}
