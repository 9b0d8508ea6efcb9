// What quests, achievements and finished regions pay.

import { rules } from '../../../support/content.ts';
import { ACHIEVEMENTS } from '../../../support/progress.ts';
import { sum } from './books.ts';
import { prizesEarnedAgain, prizesOwed } from './deletions.ts';

const DAILY_COINS = [15, 20, 25, 30];
const WEEKLY_COINS = [0, 100, 150, 200];
const NO_LOG = { claimed: [], title: null };

export const dailyQuestsPaidTo = (change, id) => prizesOwed(change, id, 'quest').length;

function questCoinsOwed(change, id) {
  const { rank = 0, weekly } = change.after.trainers.get(id).quests;
  const forWeek = sum(prizesOwed(change, id, 'weekly'), () => WEEKLY_COINS[weekly.rank]);
  return dailyQuestsPaidTo(change, id) * DAILY_COINS[rank] + forWeek;
}

function* auditAchievements(change, id) {
  const { claimed, title } = change.after.achievements.get(id) ?? NO_LOG;
  if (new Set(claimed).size !== claimed.length) yield 'an achievement was claimed twice';
  if (title && !claimed.includes(title)) yield 'a title was not earned';
  const owed = sum(
    prizesOwed(change, id, 'achievement'),
    (claim) => ACHIEVEMENTS.find((one) => one.id === claim).coins,
  );
  if (change.earned(id, 'achievement') !== owed) yield "achievements' coins do not add up";
}

function* auditDiplomas(change, id) {
  const { catalog, rise, earned } = change;
  const sizeOf = (name) => catalog.regions.find((region) => region.name === name).species.length;
  const finished = rise('searchLogs', id, ({ finishedRegions }) => sum(new Set(finishedRegions), sizeOf));
  const noted = rise('searchLogs', id, ({ paidSpecies }) => paidSpecies?.length);
  const owed = rules.rewards.diplomaPerSpecies * prizesOwed(change, id, 'diploma').length;
  if (noted !== finished || earned(id, 'region') !== owed) yield "a region's coins do not add up";
}

export function* auditGoals(change) {
  const { ids, earned, count } = change;
  for (const id of ids) {
    yield* auditAchievements(change, id);
    if (earned(id, 'quest') !== questCoinsOwed(change, id)) yield "quests' coins do not add up";
    yield* auditDiplomas(change, id);
    count('prizesEarnedAgain', prizesEarnedAgain(change, id));
    count('questCoins', earned(id, 'quest'));
    count('achievementCoins', earned(id, 'achievement'));
  }
}
