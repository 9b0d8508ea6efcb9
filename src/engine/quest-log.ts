export const DEEDS = [
  'catch',
  'streak',
  'strong-catch',
  'transfer',
  'power-up',
  'evolve',
  'battle',
  'battle-win',
  'gym',
  'gym-win',
  'daily',
  'trail',
] as const;

export type Deed = (typeof DEEDS)[number];

export type Progress = Partial<Record<Deed, number>>;

export interface WeekLog {
  week: number;
  rank: number;
  progress: Progress;
  claimed: boolean;
}

/** A rank that is left out is the first, as in a save from the first release. */
export interface QuestLog {
  day: number;
  progress: Progress;
  claimed: Deed[];
  /** The rank of that day's quests. It is fixed at the day's first deed, so that no goal moves while it is chased. */
  rank?: number;
  /** The rank that the trainer has reached, and that the next day and week will have. */
  reached?: number;
  weekly?: WeekLog;
}
