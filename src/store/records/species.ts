import { z } from 'zod';
import { count, speciesRef } from '../../engine/fields.ts';
import { ANONYMOUS, keyOf, type RecordKind } from '../record-kind.ts';

/** What the numbers in a store's saves mean. */
const meaningsSchema = z.strictObject({
  /** Every species that the store has been started with, also those that are now left out. */
  species: z.array(z.strictObject(speciesRef)),
  /** How many starts have given a number another meaning. */
  changes: count,
  /** Of the last start: a hash of its packs, and its leagues' regions in order. */
  packs: z.strictObject({ fingerprint: z.string(), leagues: z.array(z.string()) }).optional(),
});
export type Meanings = z.infer<typeof meaningsSchema>;

export const MEANINGS_ID = 'all';

/** One for the whole bot. Without it, the meanings are worked out from the names in the saves. */
export const speciesMeanings: RecordKind<Meanings> = {
  name: 'species',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: meaningsSchema,
};

/** Every start stores this record, so a database that has no other still counts as empty. */
export const MEANINGS_KEY = keyOf(speciesMeanings, MEANINGS_ID);
