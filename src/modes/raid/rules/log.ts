// All that one trainer has to do with raids.

import { z } from 'zod';
import { paymentSchema } from '../../../engine/coins/wallet.ts';
import { outcomeSchema, wildSchema } from '../../../engine/encounter.ts';
import { count, formRef } from '../../../engine/fields.ts';
import { memberSchema } from './member.ts';
import { STARS } from './raid.ts';

/** How many raids a trainer can have open, counting those whose reward is waiting. */
export const MOST_OPEN_RAIDS = 10;

/** A raid that the trainer is in, or has yet to collect from. It holds all that the reward needs. */
const entrySchema = z.strictObject({
  raidId: z.string(),
  channelId: z.string(),
  boss: z.strictObject(formRef),
  stars: z.literal(STARS),
  member: memberSchema,
});
export type Entry = z.infer<typeof entrySchema>;

/** The coins that a win has paid, and the trainer's own guess at the boss. */
const prizeSchema = z.strictObject({
  raidId: z.string(),
  payment: paymentSchema,
  wild: wildSchema,
  outcome: outcomeSchema.nullable(),
});
export type Prize = z.infer<typeof prizeSchema>;

export const raidLogSchema = z.strictObject({
  /** A win is counted when its reward is collected. */
  won: count,
  entries: z.array(entrySchema),
  /** Those still to be guessed at, and the last that was. */
  prizes: z.array(prizeSchema),
});
export type RaidLog = z.infer<typeof raidLogSchema>;

export function newRaidLog(): RaidLog {
  return { won: 0, entries: [], prizes: [] };
}

export function openPrizes({ prizes }: RaidLog): Prize[] {
  return prizes.filter(({ outcome }) => outcome === null);
}
