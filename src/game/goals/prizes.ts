import type { Achievement, AchievementId } from '../../engine/goals/achievements.ts';
import type { OneTimePrize } from '../../engine/limits/prizes.ts';
import { unpaidAmong } from '../limits/prizes.ts';
import type { Turn } from '../turn.ts';

export function prizeOf(id: AchievementId): OneTimePrize {
  return { id: `achievement:${id}` };
}

/** These achievements, with no coins for those that were paid before. */
export async function withCoinsOwed(turn: Turn, achievements: readonly Achievement[]): Promise<Achievement[]> {
  const prizes = achievements.map(({ id }) => prizeOf(id));
  const unpaid = await unpaidAmong(turn, prizes);
  const unpaidIds = new Set(unpaid.map(({ id }) => id));
  return achievements.map((one) => (unpaidIds.has(prizeOf(one.id).id) ? one : { ...one, coins: 0 }));
}
