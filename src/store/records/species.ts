import { z } from 'zod';
import type { SpeciesRef } from '../../engine/species.ts';
import { ANONYMOUS, keyOf, type RecordKind } from '../record-kind.ts';
import { count, speciesRef } from './fields.ts';

/** What the numbers in a store's saves mean. */
export interface Meanings {
  /** Every species that the store has been started with, also those that are now left out. */
  species: SpeciesRef[];
  /** How many starts have given a number another meaning. */
  changes: number;
  /** Of the last start: a hash of its packs, and its leagues' regions in order. */
  packs?: { fingerprint: string; leagues: string[] };
}

export const MEANINGS_ID = 'all';

/** One for the whole bot. Without it, the meanings are worked out from the names in the saves. */
export const speciesMeanings: RecordKind<Meanings> = {
  name: 'species',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: z.strictObject({
    species: z.array(z.strictObject(speciesRef)),
    changes: count,
    packs: z.strictObject({ fingerprint: z.string(), leagues: z.array(z.string()) }).optional(),
  }),
};

/** Every start stores this record, so a database that has no other still counts as empty. */
export const MEANINGS_KEY = keyOf(speciesMeanings, MEANINGS_ID);
