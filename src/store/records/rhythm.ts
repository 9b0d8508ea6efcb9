import { z } from 'zod';
import { type Rhythm, rhythmSchema, type Suspect, suspectSchema } from '../../engine/rhythm/rhythm.ts';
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
  schema: rhythmSchema,
};

/** Newest first. */
export const suspectLists: RecordKind<Suspect[]> = {
  name: 'suspects',
  owner: 'bot',
  playerText: [],
  whenDeleted: { without: (suspects, trainerId) => suspects.filter(({ id }) => id !== trainerId) },
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.array(suspectSchema),
};
