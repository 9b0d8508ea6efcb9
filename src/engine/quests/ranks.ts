// What quests ask for, and what they pay, at each rank.
import type { QuestDeed } from '../quest-log.ts';
import type { Catalog } from '../species.ts';

const STRONG_CP = 600;

/** A catch of at least this CP is a strong one. It is lower where no common species would reach it. */
export function strongCp({ commonStrength }: Catalog): number {
  return Math.min(STRONG_CP, commonStrength);
}

export interface Task {
  deed: QuestDeed;
  goal: number;
}

/** A mode's task for the last group of a day's quests. */
export interface QuestOffer extends Task {
  fromRank: number;
  /** Its place in the group, which decides the days that it falls on. */
  place: number;
  /** Set while its mode is off, or does not suit the trainer. */
  isOff?: boolean;
}

export interface Rank {
  /** The catches that reach it. */
  catches: number;
  /**
   * A day has one quest from each group. `transfer` fills the first half of its group at every rank, and so falls on
   * the same days for everybody: Undo must know whether a past day had it, after that day's rank is forgotten.
   */
  daily: [Task[], Task[], [Task, ...Task[]]];
  /** None asks for what can be undone, or for a streak. */
  weekly?: Task[];
}

const task = (deed: QuestDeed, goal: number): Task => ({ deed, goal });

/** Saves with no rank, and their Claim buttons, depend on the first rank's quests staying as they are. */
export const RANKS: readonly [Rank, ...Rank[]] = [
  {
    catches: 0,
    daily: [
      [task('catch', 5), task('streak', 3)],
      [task('transfer', 2), task('power-up', 1)],
      [task('battle', 1), task('gym', 1)],
    ],
  },
  {
    catches: 50,
    daily: [
      [task('catch', 10), task('streak', 4), task('strong-catch', 3)],
      [task('transfer', 3), task('transfer', 4), task('power-up', 2), task('evolve', 1)],
      [task('battle', 1), task('gym', 1), task('gym-win', 1)],
    ],
    weekly: [task('catch', 75), task('strong-catch', 20), task('gym-win', 4)],
  },
  {
    catches: 500,
    daily: [
      [task('catch', 20), task('streak', 5), task('strong-catch', 6)],
      [task('transfer', 5), task('transfer', 8), task('power-up', 3), task('evolve', 1)],
      [task('battle-win', 1), task('gym-win', 1)],
    ],
    weekly: [task('catch', 125), task('strong-catch', 35), task('gym-win', 7), task('battle-win', 4)],
  },
  {
    catches: 2500,
    daily: [
      [task('catch', 30), task('streak', 6), task('strong-catch', 9)],
      [task('transfer', 10), task('transfer', 15), task('power-up', 4), task('evolve', 2)],
      [task('battle-win', 2), task('gym-win', 2)],
    ],
    weekly: [task('catch', 175), task('strong-catch', 50), task('gym-win', 10), task('battle-win', 7)],
  },
];
