import { z } from 'zod';
import { counts } from '../fields.ts';
import type { Measure, Measures } from './measures.ts';

export const TOPICS = ['pokedex', 'catching', 'streaks', 'battles', 'adventures'] as const;
export type Topic = (typeof TOPICS)[number];

/** An achievement's id, which is also that of the title that it gives. Saves and posted menus hold it. */
export type AchievementId = string;

export interface Achievement {
  id: AchievementId;
  topic: Topic;
  measure: Measure;
  goal: number;
  coins: number;
}

const LONG_STREAKS: readonly Achievement[] = [
  { id: 'steady', topic: 'streaks', measure: 'streak', goal: 25, coins: 100 },
  { id: 'unstoppable', topic: 'streaks', measure: 'streak', goal: 50, coins: 150 },
  { id: 'flawless', topic: 'streaks', measure: 'streak', goal: 100, coins: 250 },
  { id: 'infallible', topic: 'streaks', measure: 'streak', goal: 250, coins: 500 },
];

/** A result marks these streaks each time that they are reached. */
export const STREAK_MARKS = LONG_STREAKS.map(({ goal }) => goal);

export const CORE_ACHIEVEMENTS: readonly Achievement[] = [
  { id: 'spotter', topic: 'pokedex', measure: 'species', goal: 25, coins: 30 },
  { id: 'collector', topic: 'pokedex', measure: 'species', goal: 100, coins: 100 },
  { id: 'naturalist', topic: 'pokedex', measure: 'species', goal: 250, coins: 150 },
  { id: 'researcher', topic: 'pokedex', measure: 'species', goal: 500, coins: 300 },
  { id: 'scholar', topic: 'pokedex', measure: 'species', goal: 750, coins: 500 },
  { id: 'professor', topic: 'pokedex', measure: 'species', goal: 905, coins: 1000 },
  { id: 'believer', topic: 'pokedex', measure: 'legendaries', goal: 1, coins: 100 },
  { id: 'mythkeeper', topic: 'pokedex', measure: 'legendaries', goal: 40, coins: 400 },

  { id: 'catcher', topic: 'catching', measure: 'catches', goal: 100, coins: 50 },
  { id: 'ranger', topic: 'catching', measure: 'catches', goal: 1000, coins: 150 },
  { id: 'veteran', topic: 'catching', measure: 'catches', goal: 7500, coins: 300 },
  { id: 'tireless', topic: 'catching', measure: 'catches', goal: 11_000, coins: 500 },
  { id: 'tracker', topic: 'catching', measure: 'tracked', goal: 1, coins: 30 },
  { id: 'pathfinder', topic: 'catching', measure: 'tracked', goal: 100, coins: 300 },
  { id: 'lucky', topic: 'catching', measure: 'shinies', goal: 1, coins: 50 },
  { id: 'stargazer', topic: 'catching', measure: 'shinies', goal: 40, coins: 300 },

  { id: 'unerring', topic: 'streaks', measure: 'streak', goal: 20, coins: 100 },
  ...LONG_STREAKS,

  { id: 'contender', topic: 'battles', measure: 'badges', goal: 4, coins: 50 },
  { id: 'ace', topic: 'battles', measure: 'badges', goal: 8, coins: 150 },
  { id: 'champion', topic: 'battles', measure: 'badges', goal: 9, coins: 300 },
  { id: 'voyager', topic: 'battles', measure: 'leagues', goal: 1, coins: 200 },
  { id: 'master', topic: 'battles', measure: 'leagues', goal: 7, coins: 750 },
  { id: 'scrapper', topic: 'battles', measure: 'battles', goal: 5, coins: 50 },
  { id: 'tactician', topic: 'battles', measure: 'battles', goal: 100, coins: 300 },
];

export const achievementLogSchema = z.strictObject({
  feats: counts,
  /** Those that have been paid, in the order of their claims. */
  claimed: z.array(z.string()),
  title: z.string().nullable(),
});
export type AchievementLog = z.infer<typeof achievementLogSchema>;

export function newAchievementLog(): AchievementLog {
  return { feats: {}, claimed: [], title: null };
}

export interface AchievementProgress extends Achievement {
  progress: number;
  state: 'open' | 'due' | 'claimed';
}

function isMet({ measure, goal }: Achievement, measures: Measures): boolean {
  return (measures[measure] ?? 0) >= goal;
}

/** The achievements whose goals lie between two states. */
export function newlyMet(achievements: readonly Achievement[], before: Measures, after: Measures): Achievement[] {
  return achievements.filter((achievement) => isMet(achievement, after) && !isMet(achievement, before));
}

export function progressOf(achievement: Achievement, measures: Measures, log: AchievementLog): AchievementProgress {
  const { id, goal, measure } = achievement;
  if (log.claimed.includes(id)) return { ...achievement, progress: goal, state: 'claimed' };
  if (isMet(achievement, measures)) return { ...achievement, progress: goal, state: 'due' };
  return { ...achievement, progress: measures[measure] ?? 0, state: 'open' };
}

/** A trainer's first claim also puts on its best title. After that the choice is theirs. */
export function markClaimed(log: AchievementLog, achievements: readonly Achievement[]): void {
  const [best] = achievements.toSorted((a, b) => b.coins - a.coins);
  if (best && log.claimed.length === 0) log.title = best.id;
  log.claimed.push(...achievements.map(({ id }) => id));
}
