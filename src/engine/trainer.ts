import { z } from 'zod';
import { encounterSchema } from './encounter.ts';
import { count, counts, formRef } from './fields.ts';
import { questLogSchema } from './quest-log.ts';

/** A trainer's results. Only the first attempt at a puzzle is recorded. */
const dailyRecordSchema = z.strictObject({
  /** The last day whose first attempt has ended, and its rounds if it was won. */
  day: count,
  rounds: count.nullable(),
  streak: count,
  bestStreak: count,
  solved: count,
});
export type DailyRecord = z.infer<typeof dailyRecordSchema>;

/**
 * The small record that nearly every move touches. What grows with play is kept in pages beside it.
 *
 * Released saves keep a few modes' scores here (`trailBest`, `daily`, `rating` and `ratedDuels`), and in a board's lines
 * and tallies. They stay, so that those saves open with or without the modes. Any new score belongs in its mode's record.
 */
export const trainerSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** How many Pokémon each page of the box holds. */
  box: z.array(count),
  /** Which pages of the Pokédex exist. */
  dexPages: z.array(count),
  speciesSeen: count,
  speciesCaught: count,
  /** Those answered right often enough to come as silhouettes. Where it is missing, the next catch counts them. */
  speciesKnown: count.optional(),
  speciesMastered: count.optional(),
  /** Whether expert searches are on. It is missing until they have been offered or chosen. */
  expert: z.boolean().optional(),
  guesses: count,
  catches: count,
  /** Sent to the Professor, ever. */
  transferred: count,
  streak: count,
  bestStreak: count,
  bestCp: count,
  /** Numbers guessed wrong and not yet guessed right, oldest first. */
  missed: z.array(count),
  /** The right answers in searches since one brought something new. */
  drought: count.optional(),
  lastSearchAt: count,
  lastCaught: z.strictObject(formRef).nullable(),
  encounter: encounterSchema.nullable(),
  /** Pokémon ids, the lead first. A Pokémon that leaves the box leaves the team. */
  team: z.array(z.string()),
  badges: count,
  battlesWon: count,
  trailBest: count,
  daily: dailyRecordSchema,
  quests: questLogSchema,
  /** The day on which Home introduced each mode. */
  introduced: counts.optional(),
  rating: z.int(),
  ratedDuels: count,
  /** The latest slash commands that sent a Pokémon away or brought a gift, so that one delivered twice acts once. */
  receipts: z.array(z.string()),
  /** When each channel spawn that this trainer guessed at runs out. */
  spawnGuesses: counts,
  /** When this trainer last traded or duelled with each other one, or offered to. */
  partners: counts,
  /** The page that holds this trainer, in their lane of each server's leaderboard. */
  boards: counts,
  // Last, where a move adds it. In another place, the next look would save the record again in this order.
  /** By page: a line that sums it up. A page that has none is read instead. */
  dexLines: z.record(z.string(), z.string()).optional(),
});
export type Trainer = z.infer<typeof trainerSchema>;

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

export function newDailyRecord(): DailyRecord {
  return { day: 0, rounds: null, streak: 0, bestStreak: 0, solved: 0 };
}

export const STARTING_RATING = 1000;
