import { z } from 'zod';
import { type Pace, SIGNS, type Suspect } from '../../engine/rhythm/rhythm.ts';
import type { RecordKind } from '../record-kind.ts';
import { count, guest } from './fields.ts';

/** By trainer. */
export const paces: RecordKind<Pace> = {
  name: 'pace',
  ofTrainer: true,
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({
    marks: z.array(z.strictObject({ at: count, guesses: count, catches: count, answerMs: count })),
    hours: z.array(count),
    listedAt: count.nullable(),
  }),
};

/** Newest first. */
export const suspectLists: RecordKind<Suspect[]> = {
  name: 'suspects',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.array(z.strictObject({ ...guest, at: count, signs: z.array(z.enum(SIGNS)) })),
};
