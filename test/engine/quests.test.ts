import { expect, test } from 'vitest';
import { nextMonday } from '../../src/engine/calendar.ts';
import { pick, seededDice } from '../../src/engine/dice.ts';
import { RANKS } from '../../src/engine/quests/ranks.ts';
import { claimWeeklyQuest, DEEDS, questsOn, raiseRank, recordDeed, weeklyQuestOn } from '../support/progress.ts';

const MONDAY = Date.UTC(2029, 11, 31) / 86_400_000;
const YEAR = Array.from({ length: 365 }, (_, at) => MONDAY + at);
const logAt = (reached) => ({ day: 0, progress: {}, claimed: [], reached });
const tasksOn = (log, day) => questsOn(log, day).map(({ deed, goal }) => `${deed} ${goal}`);

test('a day that format 1 began keeps its quests, whatever rank the trainer then reaches', () => {
  const released = [
    ['catch 5', 'streak 3'],
    ['transfer 2', 'power-up 1'],
    ['battle 1', 'gym 1', 'daily 1'],
  ];
  for (const day of YEAR) {
    const log = { day, progress: { catch: 2 }, claimed: [] };
    raiseRank(log, 10_000);
    recordDeed(log, day, 'catch');
    const dice = seededDice(day);
    expect(tasksOn(log, day)).toEqual(released.map((group) => pick(dice, group)));
    expect(log.progress.catch).toBe(3);
    expect(tasksOn(log, day + 1)).toEqual(tasksOn(logAt(RANKS.length - 1), day + 1));
  }
});

test('the quests shown before the first deed of a day are the ones that it counts for', () => {
  for (const reached of RANKS.keys()) {
    const log = logAt(reached);
    const shown = tasksOn(log, MONDAY);
    recordDeed(log, MONDAY, 'catch');
    raiseRank(log, 10_000);
    expect(tasksOn(log, MONDAY)).toEqual(shown);
  }
});

test('the quest for transfers falls on the same days at every rank and never shrinks, as Undo assumes', () => {
  for (const day of YEAR) {
    const goals = RANKS.map((_, rank) => questsOn(logAt(rank), day).find(({ deed }) => deed === 'transfer')?.goal ?? 0);
    expect(new Set(goals.map(Boolean)).size).toBe(1);
    expect(goals).toEqual(goals.toSorted((a, b) => a - b));
  }
});

test('a year has every kind of quest, and no weekly one for transfers', () => {
  const logs = RANKS.map((_, rank) => logAt(rank));
  const daily = logs.flatMap((log) => YEAR.flatMap((day) => questsOn(log, day)));
  expect(new Set(daily.map(({ deed }) => deed))).toEqual(new Set(DEEDS));
  expect(logs.flatMap((log) => YEAR.map((day) => weeklyQuestOn(log, day)?.deed))).not.toContain('transfer');
});

test('a weekly quest runs from Monday to Sunday', () => {
  const log = logAt(1);
  const { deed, goal } = weeklyQuestOn(log, MONDAY);
  recordDeed(log, MONDAY, deed);
  recordDeed(log, MONDAY + 6, deed, goal - 1);
  expect(weeklyQuestOn(log, MONDAY + 6).progress).toBe(goal);
  expect(nextMonday(MONDAY + 6)).toBe(MONDAY + 7);
  expect(weeklyQuestOn(log, MONDAY + 7).progress).toBe(0);
});

test('a week that a wrong clock finished does not block the real one', () => {
  const log = logAt(1);
  for (const day of [MONDAY + 700, MONDAY]) {
    const { deed, goal, claimed } = weeklyQuestOn(log, day);
    expect(claimed).toBe(false);
    recordDeed(log, day, deed, goal);
    claimWeeklyQuest(log, day);
    expect(weeklyQuestOn(log, day).claimed).toBe(true);
  }
});
