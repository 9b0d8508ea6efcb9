import { z } from 'zod';
import { count, cp, formRef, speciesRef } from './fields.ts';

/** What came of a guess, with whatever in it is news. */
export const outcomeSchema = z.strictObject({
  guessed: count,
  /** The Pokémon's id in the box, or null if it escaped. */
  caughtId: z.string().nullable(),
  candies: count,
  firstCatch: z.boolean(),
  recordCp: z.boolean(),
  /** The streak after a catch; the streak that was lost after an escape. */
  streak: count,
  recordStreak: z.boolean(),
  questDone: z.boolean(),
  openedRegion: z.string().nullable(),
  /** Set on a catch that was made with a clue, and so left the streak as it was. */
  clued: z.literal(true).optional(),
  /** Whether an escaped shiny or legendary will be back. It is left out for any other Pokémon. */
  comesBack: z.boolean().optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** Where a newcomer is pointed: to the first gym, or to Home, which lists every mode. */
export const NUDGES = ['gym', 'home'] as const;
export type Nudge = (typeof NUDGES)[number];

/** What a right answer to a silhouette brought. */
const masterySchema = z.strictObject({
  /** Whether the species was not mastered before. */
  first: z.boolean(),
  /** The coins, after and before the day's taper. */
  paid: count,
  full: count,
  /** The region whose last species this was. */
  gilded: z.string().optional(),
});
export type Mastery = z.infer<typeof masterySchema>;

export const CHOICES = 3;

/** A wild Pokémon, and the numbers offered for it. */
export const wildSchema = z.strictObject({ ...formRef, cp, shiny: z.boolean(), choices: z.array(count) });
export type Wild = z.infer<typeof wildSchema>;

/** What may be told of it while its question is open. */
export function unanswered({ number: _, ...rest }: Wild): Omit<Wild, 'number'> {
  return rest;
}

/** What a screen may call a species. For one never seen, that is only what the trainer looked it up by. */
export const KNOWN_BY = ['name-and-number', 'name', 'number'] as const;

export type KnownBy = (typeof KNOWN_BY)[number];

export const quarrySchema = z.strictObject({
  number: speciesRef.number,
  form: z.string().optional(),
  knownBy: z.enum(KNOWN_BY),
  /**
   * Whether the trainer had never caught one when they chose it. If so, getting one by any means ends the tracking.
   * If not, it is a shiny hunt.
   */
  missing: z.boolean(),
});
export type Quarry = z.infer<typeof quarrySchema>;

/** What a guess did to the meter. */
const meterChangeSchema = z.strictObject({
  /**
   * All but `moved` end the tracking. A missing quarry is `found` if a full meter brought it, and `not-needed` if it came
   * some other way. `shiny` is the end of a hunt.
   */
  kind: z.enum(['moved', 'found', 'not-needed', 'shiny']),
  quarry: quarrySchema,
  change: z.int(),
  points: count,
});
export type MeterChange = z.infer<typeof meterChangeSchema>;

export const encounterSchema = z.strictObject({
  id: z.string(),
  wild: wildSchema,
  /** The region that the trainer asked for, which "Search again" keeps to. */
  region: z.string().nullable(),
  outcome: outcomeSchema.nullable(),
  /** The place, among the three numbers, of the wrong one that a clue struck out. */
  struck: count.optional(),
  /** Set when this Pokémon escaped before and has come back. */
  cameBack: z.literal(true).optional(),
  /** Set on the one result that points a newcomer to the other modes. */
  nudge: z.enum(NUDGES).optional(),
  /** Set when a full tracking meter brought this Pokémon. */
  tracked: z.literal(true).optional(),
  /** What is new about it, if it came to end a drought. */
  novel: z.enum(['species', 'shiny']).optional(),
  /** Multiplies what a right answer adds to the tracking meter. */
  trackingBoost: z.number().positive().optional(),
  meter: meterChangeSchema.optional(),
  /** The regions that paid with this guess. */
  finished: z.array(z.strictObject({ region: z.string(), coins: count })).optional(),
  /** Set when it is asked as a silhouette. Until it is answered, nothing of `wild` may be told but the three numbers. */
  expert: z.literal(true).optional(),
  mastery: masterySchema.optional(),
  /** Set on the one result that offers expert searches. */
  offersExpert: z.literal(true).optional(),
});
export type Encounter = z.infer<typeof encounterSchema>;
