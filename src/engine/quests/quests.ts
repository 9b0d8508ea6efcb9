// Three quests a day and one a week. The date picks their kinds, and the trainer's rank how hard they are.

import { weekOfDay } from '../calendar.ts';
import { pick, seededDice } from '../dice.ts';
import type { GameRules } from '../game-rules.ts';
import type { Progress, QuestDeed, QuestLog, WeekLog } from '../quest-log.ts';
import { type QuestOffer, RANKS, type Rank, type Task } from './ranks.ts';

export const QUEST_CANDY = 2;

export interface Quest extends Task {
  progress: number;
  claimed: boolean;
  term: 'daily' | 'weekly';
  rank: number;
}

/** Keeps a week's dice apart from those of the day with the same number. */
const WEEKLY_SEED = 1_000_000;
function rankAt(place = 0): Rank {
  return RANKS[place] ?? RANKS[0];
}

/** A log of any other day counts for nothing, even a later one that a wrong clock wrote. */
function logOfDay(log: QuestLog, day: number): QuestLog {
  return log.day === day ? log : { day, progress: {}, claimed: [], rank: log.reached, standIn: undefined };
}

/** Likewise for a week. The first rank has no weekly quest. */
function logOfWeek({ weekly, reached }: QuestLog, day: number): WeekLog | undefined {
  const week = weekOfDay(day);
  if (weekly?.week === week) return weekly;
  return reached ? { week, rank: reached, progress: {}, claimed: false } : undefined;
}

function questOf(
  { deed, goal }: Task,
  progress: Progress,
  claimed: boolean,
  terms: Pick<Quest, 'term' | 'rank'>,
): Quest {
  return { deed, goal, progress: claimed ? goal : Math.min(goal, progress[deed] ?? 0), claimed, ...terms };
}

/**
 * The day's three tasks. The core's first stands in for a last one that is unfinished while its mode is off, and
 * powering up for an earlier one that is off.
 */
function tasksOn(log: QuestLog, day: number, offers: readonly QuestOffer[]): { tasks: Task[]; standsIn: boolean } {
  const { rank = 0, progress, standIn } = logOfDay(log, day);
  const [first, second, third] = rankAt(rank).daily;
  const lastGroup: (Task & { isOff?: boolean })[] = [...third];
  for (const offer of offers.toSorted((a, b) => a.place - b.place)) {
    if (rank >= offer.fromRank) lastGroup.splice(offer.place, 0, offer);
  }
  const dice = seededDice(day);
  const isOff = ({ deed }: Task): boolean => offers.some((offer) => offer.isOff && offer.deed === deed);
  const powerUp = second.find(({ deed }) => deed === 'power-up');
  const fixed = [pick(dice, first), pick(dice, second)].map((task) => (powerUp && isOff(task) ? powerUp : task));
  const last = pick(dice, lastGroup);
  const standsIn = standIn ?? (last.isOff === true && (progress[last.deed] ?? 0) < last.goal);
  return { tasks: [...fixed, standsIn ? third[0] : last], standsIn };
}

/** A claimed deed that is not among the tasks was the last one until the modes changed, and its claim still holds. */
function questsOf({ rank = 0, progress, claimed }: QuestLog, tasks: readonly Task[]): Quest[] {
  const claimedTasks = claimed.map((deed) => tasks.find((task) => task.deed === deed) ?? tasks.at(-1));
  return tasks.map((task) => questOf(task, progress, claimedTasks.includes(task), { term: 'daily', rank }));
}

export function questsOn(log: QuestLog, day: number, offers: readonly QuestOffer[]): Quest[] {
  return questsOf(logOfDay(log, day), tasksOn(log, day, offers).tasks);
}

export function weeklyQuestOn(log: QuestLog, day: number): Quest | undefined {
  const weekLog = logOfWeek(log, day);
  if (!weekLog) return undefined;
  const { weekly } = rankAt(weekLog.rank);
  if (!weekly) return undefined;
  const task = pick(seededDice(WEEKLY_SEED + weekLog.week), weekly);
  return questOf(task, weekLog.progress, weekLog.claimed, { term: 'weekly', rank: weekLog.rank });
}

export function questCoins({ rewards: { quests } }: GameRules, { term, rank }: Quest): number {
  return (term === 'daily' ? quests.daily[rank] : quests.weekly[rank - 1]) ?? 0;
}

export function isDue({ progress, goal, claimed }: Quest): boolean {
  return progress >= goal && !claimed;
}

/** Whether the quest was short of its goal, and this progress reaches it. */
function isCompletedBy(quest: Quest | undefined, progress: number): boolean {
  return quest !== undefined && !quest.claimed && quest.progress < quest.goal && progress >= quest.goal;
}

function recordForDay(
  log: QuestLog,
  day: number,
  deed: QuestDeed,
  amount: number,
  offers: readonly QuestOffer[],
): boolean {
  const { tasks, standsIn } = tasksOn(log, day, offers);
  if (standsIn) log.standIn = true;
  const quest = questsOf(log, tasks).find((one) => one.deed === deed);
  const before = log.progress[deed] ?? 0;
  const progress = deed === 'streak' ? Math.max(before, amount) : before + amount;
  log.progress[deed] = progress;
  return isCompletedBy(quest, progress);
}

function recordForWeek(log: QuestLog, day: number, deed: QuestDeed, amount: number): boolean {
  const quest = weeklyQuestOn(log, day);
  if (!log.weekly || quest?.deed !== deed) return false;
  const progress = (log.weekly.progress[deed] ?? 0) + amount;
  log.weekly.progress[deed] = progress;
  return isCompletedBy(quest, progress);
}

/**
 * Counts a deed, and says whether that completed a quest. A streak counts at its longest; the rest add up.
 * The modes' `offers` bear on no quest of catching or transferring, so those deeds need none.
 */
export function recordDeed(
  log: QuestLog,
  day: number,
  deed: QuestDeed,
  amount = 1,
  offers: readonly QuestOffer[] = [],
): boolean {
  Object.assign(log, logOfDay(log, day));
  log.weekly = logOfWeek(log, day);
  const dailyDone = recordForDay(log, day, deed, amount, offers);
  const weeklyDone = recordForWeek(log, day, deed, amount);
  return dailyDone || weeklyDone;
}

/** Call it after a catch has been recorded. */
export function raiseRank(log: QuestLog, catches: number): void {
  const reached = RANKS.findLastIndex((rank) => catches >= rank.catches);
  if (reached > (log.reached ?? 0)) log.reached = reached;
}

/** Marks the day's finished quests as claimed, and returns the candy that they pay. */
export function claimQuests(log: QuestLog, day: number, offers: readonly QuestOffer[]): number {
  const quests = questsOn(log, day, offers).filter(isDue);
  log.claimed.push(...quests.map((quest) => quest.deed));
  return quests.length * QUEST_CANDY;
}

export function claimWeeklyQuest(log: QuestLog, day: number): void {
  const quest = weeklyQuestOn(log, day);
  if (log.weekly && quest && isDue(quest)) log.weekly.claimed = true;
}
