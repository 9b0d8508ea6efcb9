import { z } from 'zod';
import { COIN_SOURCES, COIN_USES, type Wallet } from '../../engine/shop/wallet.ts';
import type { RecordKind } from '../record-kind.ts';
import { count } from './fields.ts';

/** By trainer. */
export const wallets: RecordKind<Wallet> = {
  name: 'wallet',
  ofTrainer: true,
  schema: z.strictObject({
    coins: count,
    earned: z.partialRecord(z.enum(COIN_SOURCES), count),
    spent: z.partialRecord(z.enum(COIN_USES), count),
  }),
};
