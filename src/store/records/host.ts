import { z } from 'zod';
import { count } from '../../engine/fields.ts';
import { GIFTS_KEPT, type Gift } from '../../engine/host/gifts.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';
import { prize } from './powers.ts';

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
  schema: z.array(
    z.strictObject({ id: z.string(), at: count, prize, pokemonId: z.string().optional(), takenBack: count }),
  ),
};
