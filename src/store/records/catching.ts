import { z } from 'zod';
import type { SearchLog } from '../../engine/catching/search-log.ts';
import type { RecordKind } from '../record-kind.ts';
import { cp, speciesRef } from './fields.ts';

/** By trainer id. */
export const searchLogs: RecordKind<SearchLog> = {
  name: 'searches',
  ofTrainer: true,
  schema: z.strictObject({
    comebacks: z.array(z.strictObject({ ...speciesRef, cp, shiny: z.boolean(), searchesLeft: z.int().min(1) })),
    nudged: z.boolean(),
  }),
};
