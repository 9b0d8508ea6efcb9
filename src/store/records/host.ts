import { z } from 'zod';
import { GIFTS_KEPT, type Gift, giftSchema } from '../../engine/host/gifts.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';

/** By trainer. Newest first. */
export const giftLists: RecordKind<Gift[]> = {
  name: 'gifts',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'gifts', ifMissing: [] },
  whenUnreadable: 'fail',
  whenRestored: {
    // Coins and items may have been taken back since. Whether a Pokémon was, the box shows.
    repair(backup, present) {
      const ofPokemon = backup.filter(({ prize }) => prize.kind === 'pokemon');
      return union(ofPokemon, present, ({ id }) => id).slice(0, GIFTS_KEPT);
    },
  },
  schema: z.array(giftSchema),
};
