import { pick, seededDice } from '../dice.ts';

export const DEEDS = ['catch', 'streak', 'transfer', 'power-up', 'battle', 'gym', 'daily'] as const;
export type Deed = (typeof DEEDS)[number];

export const QUEST_CANDY = 2;

export interface QuestLog {
  day: number;
  progress: Partial<Record<Deed, number>>;
  claimed: Deed[];
}

export interface Quest {
  deed: Deed;
  goal: number;
  progress: number;
  claimed: boolean;
}

const GOALS: Record<Deed, number> = { catch: 5, streak: 3, transfer: 2, 'power-up': 1, battle: 1, gym: 1, daily: 1 };

/** A day has one quest from each group. */
const GROUPS: Deed[][] = [
  ['catch', 'streak'],
  ['transfer', 'power-up'],
  ['battle', 'gym', 'daily'],
];

export function questsOn(log: QuestLog, day: number): Quest[] {
  const dice = seededDice(day);
  return GROUPS.map((group) => {
    const deed = pick(dice, group);
    const goal = GOALS[deed];
    // A log of any other day counts for nothing, even a later one that a wrong clock wrote.
    if (log.day !== day) return { deed, goal, progress: 0, claimed: false };
    return { deed, goal, progress: Math.min(goal, log.progress[deed] ?? 0), claimed: log.claimed.includes(deed) };
  });
}

export function isDue({ progress, goal, claimed }: Quest): boolean {
  return progress >= goal && !claimed;
}

/** Counts a deed, and says whether that completed a quest. A streak counts at its longest; the rest add up. */
export function recordDeed(log: QuestLog, day: number, deed: Deed, amount = 1): boolean {
  if (log.day !== day) {
    log.day = day;
    log.progress = {};
    log.claimed = [];
  }
  const before = log.progress[deed] ?? 0;
  const after = deed === 'streak' ? Math.max(before, amount) : before + amount;
  log.progress[deed] = after;
  return questsOn(log, day).some((quest) => quest.deed === deed && before < quest.goal && after >= quest.goal);
}

/** Marks every finished quest as claimed, and returns the candy that they pay. */
export function claimQuests(log: QuestLog, day: number): number {
  const quests = questsOn(log, day).filter(isDue);
  log.claimed.push(...quests.map((quest) => quest.deed));
  return quests.length * QUEST_CANDY;
}
