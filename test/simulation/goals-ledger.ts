// The auditor's part for quests and achievements. What quests pay is written out again, not imported.
import { ACHIEVEMENTS } from '../../src/engine/goals/achievements.ts';

const DAILY_COINS = [15, 20, 25, 30];
const WEEKLY_COINS = [0, 100, 150, 200];
const NO_LOG = { claimed: [], title: null };

/** What a run must have seen, to have tested them. */
export const GOAL_EVENTS = ['questCoins', 'achievementCoins'];

const coinsFor = (ids) => ids.reduce((sum, id) => sum + ACHIEVEMENTS.find((one) => one.id === id).coins, 0);

function questCoinsOwed(old, { day, claimed, rank = 0, weekly }) {
  const daily = claimed.length - (old?.day === day ? old.claimed.length : 0);
  const weeklyPaidBefore = old?.weekly?.claimed && old.weekly.week === weekly?.week;
  return daily * DAILY_COINS[rank] + (weekly?.claimed && !weeklyPaidBefore ? WEEKLY_COINS[weekly.rank] : 0);
}

export function* auditGoals(before, after, tally) {
  if ([...after.achievements.keys()].some((id) => !after.trainers.has(id))) yield 'achievements have no owner';
  for (const [id, { quests }] of after.trainers) {
    const [oldEarned, earned] = [before, after].map(({ wallets }) => wallets.get(id)?.earned ?? {});
    const paidFor = (source) => (earned[source] ?? 0) - (oldEarned[source] ?? 0);
    const { claimed, title } = after.achievements.get(id) ?? NO_LOG;
    if (new Set(claimed).size !== claimed.length) yield 'an achievement was claimed twice';
    if (title && !claimed.includes(title)) yield 'a title was not earned';
    if ((earned.achievement ?? 0) !== coinsFor(claimed)) yield "achievements' coins do not add up";
    if (paidFor('quest') !== questCoinsOwed(before.trainers.get(id)?.quests, quests))
      yield "quests' coins do not add up";
    tally.questCoins = (tally.questCoins ?? 0) + paidFor('quest');
    tally.achievementCoins = (tally.achievementCoins ?? 0) + paidFor('achievement');
  }
}
