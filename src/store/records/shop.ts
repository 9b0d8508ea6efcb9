import { z } from 'zod';
import { ITEM_IDS, SEARCH_ITEM_IDS } from '../../engine/items.ts';
import { type Bag, newBag } from '../../engine/shop/bag.ts';
import type { RecordKind } from '../record-kind.ts';
import { highestCounts } from '../repair.ts';
import { count } from './fields.ts';

const countsByItem = z.partialRecord(z.enum(ITEM_IDS), count);

/** By trainer. */
export const bags: RecordKind<Bag> = {
  name: 'bag',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'bag' },
  whenUnreadable: 'fail',
  whenRestored: {
    repair: (backup, present = newBag()) => ({
      ...present,
      step: Math.max(backup.step, present.step),
      used: highestCounts(backup.used, present.used),
    }),
  },
  schema: z.strictObject({
    step: count,
    held: countsByItem,
    used: countsByItem,
    searchesLeft: z.partialRecord(z.enum(SEARCH_ITEM_IDS), count),
    lureType: z.string().nullable(),
  }),
};
