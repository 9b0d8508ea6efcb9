import { z } from 'zod';
import { count, guest } from '../../engine/fields.ts';
import { type Rhythm, SIGNS, type Suspect } from '../../engine/rhythm/rhythm.ts';
import type { RecordKind } from '../record-kind.ts';

/** By trainer. */
export const rhythms: RecordKind<Rhythm> = {
  name: 'pace',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'pace' },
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
  owner: 'bot',
  playerText: [],
  whenDeleted: { without: (suspects, trainerId) => suspects.filter(({ id }) => id !== trainerId) },
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.array(z.strictObject({ ...guest, at: count, signs: z.array(z.enum(SIGNS)) })),
};
