import type { Wild } from './wild.ts';

/** What came of a guess, with whatever in it is news. */
export interface Outcome {
  guessed: number;
  /** The Pokémon's id in the box, or null if it escaped. */
  caughtId: string | null;
  candies: number;
  firstCatch: boolean;
  recordCp: boolean;
  /** The streak after a catch; the streak that was lost after an escape. */
  streak: number;
  recordStreak: boolean;
  questDone: boolean;
  openedRegion: string | null;
}

export interface Encounter {
  id: string;
  wild: Wild;
  /** The region that the trainer asked for, which "Search again" keeps to. */
  region: string | null;
  outcome: Outcome | null;
}
