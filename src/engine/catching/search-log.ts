import { z } from 'zod';
import { count, speciesRef } from '../fields.ts';
import { comebackSchema } from './comebacks.ts';
import { trackingSchema } from './tracking.ts';

/** What a trainer's past searches leave for the later ones. */
export const searchLogSchema = z.strictObject({
  comebacks: z.array(comebackSchema),
  /** Whether the trainer has been pointed to the other modes. */
  nudged: z.boolean(),
  tracking: trackingSchema,
  /** The names under which regions were finished. */
  finishedRegions: z.array(z.string()),
  /** The numbers that diplomas have paid for. Where it is missing, `finishedRegions` is all that is known. */
  paidSpecies: z.array(speciesRef.number).optional(),
  /** How many species the trainer had caught when their regions were last checked. */
  speciesChecked: count,
});
export type SearchLog = z.infer<typeof searchLogSchema>;

export function newSearchLog(): SearchLog {
  return {
    comebacks: [],
    nudged: false,
    tracking: { points: 0, quarry: null },
    finishedRegions: [],
    speciesChecked: 0,
  };
}
