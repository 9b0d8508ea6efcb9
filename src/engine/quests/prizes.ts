import { DAY, nextMonday, weekOfDay } from '../calendar.ts';
import type { OneTimePrize } from '../limits/prizes.ts';
import type { QuestLog } from '../quest-log.ts';
import { type Quest, questsOn, weeklyQuestOn } from './quests.ts';
import type { QuestOffer } from './ranks.ts';

export type QuestPrize = Quest & OneTimePrize;

/** The day's quests and the week's. A prize goes by its quest's place, since another rank has another task there. */
export function questPrizesOn(log: QuestLog, day: number, offers: readonly QuestOffer[]): QuestPrize[] {
  const daily = questsOn(log, day, offers).map((quest, place) => ({
    ...quest,
    id: `quest:${day}:${place}`,
    until: (day + 1) * DAY,
  }));
  const weekly = weeklyQuestOn(log, day);
  if (!weekly) return daily;
  return [...daily, { ...weekly, id: `weekly-quest:${weekOfDay(day)}`, until: nextMonday(day) * DAY }];
}
