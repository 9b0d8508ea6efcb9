import { z } from 'zod';
import type { RecordKind } from '../record-kind.ts';

/** By trainer: the id of the language that they chose in place of their Discord's. */
export const chosenLanguages: RecordKind<string> = {
  name: 'language',
  ofTrainer: true,
  whenUnreadable: 'missing',
  schema: z.string(),
};
