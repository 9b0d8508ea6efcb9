import { z } from 'zod';
import type { RecordKind } from '../record-kind.ts';
import { fillIn } from '../repair.ts';

/** By trainer: the id of the language that they chose in place of their Discord's. */
export const chosenLanguages: RecordKind<string> = {
  name: 'language',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'language' },
  whenUnreadable: 'missing',
  whenRestored: { repair: fillIn },
  schema: z.string(),
};
