import { z } from 'zod';
import { type Bag, newBag } from '../../engine/shop/bag.ts';
import { ITEM_IDS, SEARCH_ITEM_IDS } from '../../engine/shop/items.ts';
import { COIN_SOURCES, COIN_USES, type Wallet } from '../../engine/shop/wallet.ts';
import type { RecordKind } from '../record-kind.ts';
import { highestCounts } from '../repair.ts';
import { count } from './fields.ts';

/** By trainer. */
export const wallets: RecordKind<Wallet> = {
  name: 'wallet',
  whenUnreadable: 'fail',
  whenRestored: {
    repair: (backup, present) => ({
      coins: present?.coins ?? 0,
      earned: highestCounts(backup.earned, present?.earned),
      spent: highestCounts(backup.spent, present?.spent),
    }),
  },
  ofTrainer: true,
  schema: z.strictObject({
    coins: count,
    earned: z.partialRecord(z.enum(COIN_SOURCES), count),
    spent: z.partialRecord(z.enum(COIN_USES), count),
  }),
};

const countsByItem = z.partialRecord(z.enum(ITEM_IDS), count);

/** By trainer. */
export const bags: RecordKind<Bag> = {
  name: 'bag',
  whenUnreadable: 'fail',
  whenRestored: {
    repair: (backup, present = newBag()) => ({
      ...present,
      step: Math.max(backup.step, present.step),
      used: highestCounts(backup.used, present.used),
    }),
  },
  ofTrainer: true,
  schema: z.strictObject({
    step: count,
    held: countsByItem,
    used: countsByItem,
    searchesLeft: z.partialRecord(z.enum(SEARCH_ITEM_IDS), count),
    lureType: z.string().nullable(),
  }),
};
