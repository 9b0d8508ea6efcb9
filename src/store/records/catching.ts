import { z } from 'zod';
import { newSearchLog, type SearchLog } from '../../engine/catching/search-log.ts';
import { quarrySchema } from '../../engine/encounter.ts';
import { count, cp, formRef, speciesRef } from '../../engine/fields.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';

/** By trainer id. */
export const searchLogs: RecordKind<SearchLog> = {
  name: 'searches',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'fail',
  whenRestored: {
    // The meter's points and the Pokémon that are due back may have been used since.
    repair: (backup, present = newSearchLog()) => ({
      ...present,
      nudged: backup.nudged || present.nudged,
      finishedRegions: union(backup.finishedRegions, present.finishedRegions),
      ...(backup.paidSpecies && { paidSpecies: union(backup.paidSpecies, present.paidSpecies) }),
    }),
  },
  schema: z.strictObject({
    comebacks: z.array(z.strictObject({ ...formRef, cp, shiny: z.boolean(), searchesLeft: z.int().min(1) })),
    nudged: z.boolean(),
    tracking: z.strictObject({ points: count, quarry: quarrySchema.nullable() }),
    finishedRegions: z.array(z.string()),
    paidSpecies: z.array(speciesRef.number).optional(),
    speciesChecked: count,
  }),
};
