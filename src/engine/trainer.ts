import type { Encounter } from './encounter.ts';

import type { QuestLog } from './quest-log.ts';
import type { FormRef } from './species.ts';

/**
 * The small record that nearly every move touches. What grows with play is kept in pages beside it.
 *
 * Released saves keep a few modes' scores here (`trailBest`, `daily`, `rating` and `ratedDuels`), and in a board's lines
 * and tallies. They stay, so that those saves open with or without the modes. Any new score belongs in its mode's record.
 */
export interface Trainer {
  id: string;
  name: string;
  /** How many Pokémon each page of the box holds. */
  box: number[];
  /** Which pages of the Pokédex exist. */
  dexPages: number[];
  /** By page: a line that sums it up. A page that has none is read instead. */
  dexLines?: Record<string, string>;
  speciesSeen: number;
  speciesCaught: number;
  /** Those answered right often enough to come as silhouettes. Where it is missing, the next catch counts them. */
  speciesKnown?: number;
  speciesMastered?: number;
  /** Whether expert searches are on. It is missing until they have been offered or chosen. */
  expert?: boolean;
  guesses: number;
  catches: number;
  /** Sent to the Professor, ever. */
  transferred: number;
  streak: number;
  bestStreak: number;
  bestCp: number;
  /** Numbers guessed wrong and not yet guessed right, oldest first. */
  missed: number[];
  /** The right answers in searches since one brought something new. */
  drought?: number;
  lastSearchAt: number;
  lastCaught: FormRef | null;
  encounter: Encounter | null;
  /** Pokémon ids, the lead first. A Pokémon that leaves the box leaves the team. */
  team: string[];
  badges: number;
  battlesWon: number;
  trailBest: number;
  daily: DailyRecord;
  quests: QuestLog;
  /** The day on which Home introduced each mode. */
  introduced?: Record<string, number>;
  rating: number;
  ratedDuels: number;
  /** The latest slash commands that sent a Pokémon away or brought a gift, so that one delivered twice acts once. */
  receipts: string[];
  /** When each channel spawn that this trainer guessed at runs out. */
  spawnGuesses: Record<string, number>;
  /** When this trainer last traded or duelled with each other one, or offered to. */
  partners: Record<string, number>;
  /** The page that holds this trainer, in their lane of each server's leaderboard. */
  boards: Record<string, number>;
}

export function newTrainer(id: string, name: string): Trainer {
  return {
    id,
    name,
    box: [],
    dexPages: [],
    speciesSeen: 0,
    speciesCaught: 0,
    speciesKnown: 0,
    guesses: 0,
    catches: 0,
    transferred: 0,
    streak: 0,
    bestStreak: 0,
    bestCp: 0,
    missed: [],
    lastSearchAt: 0,
    lastCaught: null,
    encounter: null,
    team: [],
    badges: 0,
    battlesWon: 0,
    trailBest: 0,
    daily: newDailyRecord(),
    quests: { day: 0, progress: {}, claimed: [] },
    rating: STARTING_RATING,
    ratedDuels: 0,
    receipts: [],
    spawnGuesses: {},
    partners: {},
    boards: {},
  };
}

export function heldBy(trainer: Trainer): number {
  return trainer.box.reduce((total, count) => total + count, 0);
}

const RECEIPTS_KEPT = 10;

export function keepReceipt(trainer: Trainer, interactionId: string): void {
  trainer.receipts = [...trainer.receipts, interactionId].slice(-RECEIPTS_KEPT);
}

/** A trainer's results. Only the first attempt at a puzzle is recorded. */
export interface DailyRecord {
  /** The last day whose first attempt has ended, and its rounds if it was won. */
  day: number;
  rounds: number | null;
  streak: number;
  bestStreak: number;
  solved: number;
}

export function newDailyRecord(): DailyRecord {
  return { day: 0, rounds: null, streak: 0, bestStreak: 0, solved: 0 };
}

export const STARTING_RATING = 1000;
