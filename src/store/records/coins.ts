import type { Wallet } from '../../engine/coins/wallet.ts';
import { walletSchema } from '../../engine/coins/wallet.ts';
import type { RecordKind } from '../record-kind.ts';
import { highestCounts } from '../repair.ts';

/** By trainer. */
export const wallets: RecordKind<Wallet> = {
  name: 'wallet',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'wallet' },
  whenUnreadable: 'fail',
  whenRestored: {
    repair: (backup, present) => ({
      coins: present?.coins ?? 0,
      earned: highestCounts(backup.earned, present?.earned),
      spent: highestCounts(backup.spent, present?.spent),
    }),
  },
  schema: walletSchema,
};
