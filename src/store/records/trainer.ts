import { z } from 'zod';
import { NUDGES, outcomeSchema, quarrySchema, wildSchema } from '../../engine/encounter.ts';
import { count, formRef } from '../../engine/fields.ts';
import type { Trainer } from '../../engine/trainer.ts';
import type { RecordKind } from '../record-kind.ts';

const progress = z.record(z.string(), count);
const countsById = z.record(z.string(), count);

const encounter = z.strictObject({
  id: z.string(),
  wild: wildSchema,
  region: z.string().nullable(),
  outcome: outcomeSchema.nullable(),
  struck: count.optional(),
  cameBack: z.literal(true).optional(),
  nudge: z.enum(NUDGES).optional(),
  tracked: z.literal(true).optional(),
  novel: z.enum(['species', 'shiny']).optional(),
  trackingBoost: z.number().positive().optional(),
  meter: z
    .strictObject({
      kind: z.enum(['moved', 'found', 'not-needed', 'shiny']),
      quarry: quarrySchema,
      change: z.int(),
      points: count,
    })
    .optional(),
  finished: z.array(z.strictObject({ region: z.string(), coins: count })).optional(),
  expert: z.literal(true).optional(),
  mastery: z.strictObject({ first: z.boolean(), paid: count, full: count, gilded: z.string().optional() }).optional(),
  offersExpert: z.literal(true).optional(),
});

const questLog = z.strictObject({
  day: count,
  progress,
  claimed: z.array(z.string()),
  rank: count.optional(),
  reached: count.optional(),
  standIn: z.literal(true).optional(),
  weekly: z.strictObject({ week: count, rank: count, progress, claimed: z.boolean() }).optional(),
});

/** The counts that never fall. */
const PROGRESS = [
  'guesses',
  'catches',
  'transferred',
  'bestStreak',
  'bestCp',
  'badges',
  'battlesWon',
  'trailBest',
] as const;

/** What describes other records, such as the box's pages and the Pokédex's totals, is counted again by the restore. */
function repairTrainer(backup: Trainer, present: Trainer = { ...backup, encounter: null }): Trainer {
  const moreDuelled = backup.ratedDuels > present.ratedDuels ? backup : present;
  const lastPuzzle = backup.daily.day > present.daily.day ? backup.daily : present.daily;
  const repaired: Trainer = {
    ...present,
    lastCaught: present.lastCaught ?? backup.lastCaught,
    rating: moreDuelled.rating,
    ratedDuels: moreDuelled.ratedDuels,
    daily: {
      ...lastPuzzle,
      bestStreak: Math.max(backup.daily.bestStreak, present.daily.bestStreak),
      solved: Math.max(backup.daily.solved, present.daily.solved),
    },
  };
  for (const name of PROGRESS) repaired[name] = Math.max(backup[name], present[name]);
  if (backup.expert !== undefined) repaired.expert ??= backup.expert;
  const { reached = 0 } = backup.quests;
  if (reached > (present.quests.reached ?? 0)) repaired.quests = { ...present.quests, reached };
  return repaired;
}

/** By trainer id. */
export const trainers: RecordKind<Trainer> = {
  name: 'trainer',
  owner: 'trainer',
  playerText: [],
  whenDeleted: {
    without(other, trainerId) {
      delete other.partners[trainerId];
      return other;
    },
  },
  whenUnreadable: 'fail',
  whenRestored: { repair: repairTrainer },
  schema: z.strictObject({
    id: z.string(),
    name: z.string(),
    box: z.array(count),
    dexPages: z.array(count),
    speciesSeen: count,
    speciesCaught: count,
    speciesKnown: count.optional(),
    speciesMastered: count.optional(),
    expert: z.boolean().optional(),
    guesses: count,
    catches: count,
    transferred: count,
    streak: count,
    bestStreak: count,
    bestCp: count,
    missed: z.array(count),
    drought: count.optional(),
    lastSearchAt: count,
    lastCaught: z.strictObject(formRef).nullable(),
    encounter: encounter.nullable(),
    team: z.array(z.string()),
    badges: count,
    battlesWon: count,
    trailBest: count,
    daily: z.strictObject({ day: count, rounds: count.nullable(), streak: count, bestStreak: count, solved: count }),
    quests: questLog,
    introduced: countsById.optional(),
    rating: z.int(),
    ratedDuels: count,
    receipts: z.array(z.string()),
    spawnGuesses: countsById,
    partners: countsById,
    boards: countsById,
    // Last, where a move adds it. In another place, the next look would save the record again in this order.
    dexLines: z.record(z.string(), z.string()).optional(),
  }),
};
