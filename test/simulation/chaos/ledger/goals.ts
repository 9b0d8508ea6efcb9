// What quests, achievements and finished regions pay.
import { COINS_PER_SPECIES } from '../../../../src/engine/catching/regions.ts';
import { ACHIEVEMENTS } from '../../../../src/engine/goals/achievements.ts';
import { sum } from './books.ts';

const DAILY_COINS = [15, 20, 25, 30];
const WEEKLY_COINS = [0, 100, 150, 200];
const NO_LOG = { claimed: [], title: null };

const questsOf = ({ before, after }, id) => [before, after].map(({ trainers }) => trainers.get(id)?.quests);

export function dailyQuestsClaimedBy(change, id) {
  const [old, { day, claimed }] = questsOf(change, id);
  return claimed.length - (old?.day === day ? old.claimed.length : 0);
}

function questCoinsOwed(change, id) {
  const [old, { rank = 0, weekly }] = questsOf(change, id);
  const weeklyPaidBefore = old?.weekly?.claimed && old.weekly.week === weekly?.week;
  const forWeek = weekly?.claimed && !weeklyPaidBefore ? WEEKLY_COINS[weekly.rank] : 0;
  return dailyQuestsClaimedBy(change, id) * DAILY_COINS[rank] + forWeek;
}

function* auditAchievements({ after }, id) {
  const { claimed, title } = after.achievements.get(id) ?? NO_LOG;
  if (new Set(claimed).size !== claimed.length) yield 'an achievement was claimed twice';
  if (title && !claimed.includes(title)) yield 'a title was not earned';
  const owed = sum(claimed, (claim) => ACHIEVEMENTS.find((one) => one.id === claim).coins);
  if ((after.wallets.get(id)?.earned.achievement ?? 0) !== owed) yield "achievements' coins do not add up";
}

function regionCoinsOwed({ catalog, rise }, id) {
  const sizeOf = (name) => catalog.regions.find((region) => region.name === name).species.length;
  return COINS_PER_SPECIES * rise('searchLogs', id, ({ finishedRegions }) => sum(new Set(finishedRegions), sizeOf));
}

export function* auditGoals(change) {
  const { ids, earned, count } = change;
  for (const id of ids) {
    yield* auditAchievements(change, id);
    if (earned(id, 'quest') !== questCoinsOwed(change, id)) yield "quests' coins do not add up";
    if (earned(id, 'region') !== regionCoinsOwed(change, id)) yield "a region's coins do not add up";
    count('questCoins', earned(id, 'quest'));
    count('achievementCoins', earned(id, 'achievement'));
  }
}
