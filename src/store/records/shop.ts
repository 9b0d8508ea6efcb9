import { type Bag, bagSchema, newBag } from '../../engine/shop/bag.ts';
import type { RecordKind } from '../record-kind.ts';
import { highestCounts } from '../repair.ts';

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
  schema: bagSchema,
};
