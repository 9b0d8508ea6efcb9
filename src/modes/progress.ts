import type { OffersBoards } from '../game/boards/leaderboard.ts';
import type { PaysCoins } from '../game/coins/coins.ts';
import type { Area } from '../game/game.ts';
import type { OffersAchievements } from '../game/goals/offers.ts';
import type { RenewsDaily } from '../game/profile/next-step.ts';
import type { OffersQuests } from '../game/quests/quests.ts';
import type { CountsUsage } from '../game/usage/usage.ts';

/** What playing a mode counts towards. */
export type Progress = Omit<
  OffersQuests & OffersAchievements & OffersBoards & RenewsDaily & PaysCoins & CountsUsage,
  keyof Area
>;
