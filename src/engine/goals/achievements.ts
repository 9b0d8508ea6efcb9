import type { Feat, Measure, Measures } from './measures.ts';

export const TOPICS = ['pokedex', 'catching', 'battles', 'adventures'] as const;
export type Topic = (typeof TOPICS)[number];

interface Terms {
  topic: Topic;
  measure: Measure;
  goal: number;
  coins: number;
}

/** Saves and posted menus hold these ids, so none may be renamed or dropped. */
const TERMS = {
  spotter: { topic: 'pokedex', measure: 'species', goal: 25, coins: 30 },
  collector: { topic: 'pokedex', measure: 'species', goal: 100, coins: 100 },
  naturalist: { topic: 'pokedex', measure: 'species', goal: 250, coins: 150 },
  researcher: { topic: 'pokedex', measure: 'species', goal: 500, coins: 300 },
  scholar: { topic: 'pokedex', measure: 'species', goal: 750, coins: 500 },
  professor: { topic: 'pokedex', measure: 'species', goal: 905, coins: 1000 },
  believer: { topic: 'pokedex', measure: 'legendaries', goal: 1, coins: 100 },
  mythkeeper: { topic: 'pokedex', measure: 'legendaries', goal: 40, coins: 400 },

  catcher: { topic: 'catching', measure: 'catches', goal: 100, coins: 50 },
  ranger: { topic: 'catching', measure: 'catches', goal: 1000, coins: 150 },
  veteran: { topic: 'catching', measure: 'catches', goal: 7500, coins: 300 },
  tireless: { topic: 'catching', measure: 'catches', goal: 11_000, coins: 500 },
  unerring: { topic: 'catching', measure: 'streak', goal: 20, coins: 100 },
  tracker: { topic: 'catching', measure: 'tracked', goal: 1, coins: 30 },
  pathfinder: { topic: 'catching', measure: 'tracked', goal: 100, coins: 300 },
  lucky: { topic: 'catching', measure: 'shinies', goal: 1, coins: 50 },
  stargazer: { topic: 'catching', measure: 'shinies', goal: 40, coins: 300 },

  contender: { topic: 'battles', measure: 'badges', goal: 4, coins: 50 },
  ace: { topic: 'battles', measure: 'badges', goal: 8, coins: 150 },
  champion: { topic: 'battles', measure: 'badges', goal: 9, coins: 300 },
  voyager: { topic: 'battles', measure: 'leagues', goal: 1, coins: 200 },
  master: { topic: 'battles', measure: 'leagues', goal: 7, coins: 750 },
  scrapper: { topic: 'battles', measure: 'battles', goal: 5, coins: 50 },
  tactician: { topic: 'battles', measure: 'battles', goal: 100, coins: 300 },
  rival: { topic: 'battles', measure: 'duels', goal: 5, coins: 75 },

  puzzler: { topic: 'adventures', measure: 'puzzle-streak', goal: 7, coins: 100 },
  mastermind: { topic: 'adventures', measure: 'puzzles', goal: 100, coins: 400 },
  wayfarer: { topic: 'adventures', measure: 'trail-score', goal: 1500, coins: 50 },
  trailblazer: { topic: 'adventures', measure: 'trail-score', goal: 4000, coins: 200 },
  trader: { topic: 'adventures', measure: 'trades', goal: 3, coins: 30 },
  merchant: { topic: 'adventures', measure: 'deals', goal: 5, coins: 50 },
  raider: { topic: 'adventures', measure: 'raids', goal: 3, coins: 50 },
  giantslayer: { topic: 'adventures', measure: 'raids', goal: 50, coins: 300 },
} as const satisfies Record<string, Terms>;

/** An achievement's id, which is also that of the title that it gives. */
export type AchievementId = keyof typeof TERMS;

export interface Achievement extends Terms {
  id: AchievementId;
}

export const ACHIEVEMENT_IDS = Object.keys(TERMS) as AchievementId[];

export const ACHIEVEMENTS: readonly Achievement[] = ACHIEVEMENT_IDS.map((id) => ({ id, ...TERMS[id] }));

export interface AchievementLog {
  feats: Partial<Record<Feat, number>>;
  /** Those that have been paid, in the order of their claims. */
  claimed: AchievementId[];
  title: AchievementId | null;
}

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
export function newlyMet(before: Measures, after: Measures): Achievement[] {
  return ACHIEVEMENTS.filter((achievement) => isMet(achievement, after) && !isMet(achievement, before));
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
