import type { FinishedRegion } from './regions.ts';
import type { MeterMove } from './tracking.ts';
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
  /** Set on a catch that was made with a clue, and so left the streak as it was. */
  clued?: true;
  /** Whether an escaped shiny or legendary will be back. It is left out for any other Pokémon. */
  comesBack?: boolean;
}

/** Where a newcomer is pointed: to the first gym, or to Home, which lists every mode. */
export const NUDGES = ['gym', 'home'] as const;
export type Nudge = (typeof NUDGES)[number];

export interface Encounter {
  id: string;
  wild: Wild;
  /** The region that the trainer asked for, which "Search again" keeps to. */
  region: string | null;
  outcome: Outcome | null;
  /** The place, among the three numbers, of the wrong one that a clue struck out. */
  struck?: number;
  /** Set when this Pokémon escaped before and has come back. */
  cameBack?: true;
  /** Set on the one result that points a newcomer to the other modes. */
  nudge?: Nudge;
  /** Set when a full tracking meter brought this Pokémon. */
  tracked?: true;
  /** Multiplies what a right answer adds to the tracking meter. */
  trackingBoost?: number;
  meter?: MeterMove;
  /** The regions that paid with this guess. */
  finished?: FinishedRegion[];
}
