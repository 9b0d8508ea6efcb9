import { z } from 'zod';
import { ENDINGS, TRADE_STATES, type Trade } from '../../engine/trade/trade.ts';
import type { RecordKind } from '../record-kind.ts';
import { count, guest, meeting, pokemon, speciesRef } from './fields.ts';

const offer = z.strictObject({
  ...guest,
  pokemon: z.array(pokemon),
  candy: z.array(z.strictObject({ ...speciesRef, amount: count })),
  accepted: z.boolean(),
  editedAt: count,
  menus: z.strictObject({ pokemonPage: count, candyPage: count, search: z.string() }),
  refusedAmounts: z.record(z.string(), z.string()).optional(),
});

/** By the pair of trainers. */
export const trades: RecordKind<Trade> = {
  name: 'trade',
  replaceable: true,
  schema: z.strictObject({
    ...meeting,
    state: z.enum(TRADE_STATES),
    seats: z.tuple([offer, offer]),
    earlier: z.array(z.strictObject({ id: z.string(), ending: z.enum(ENDINGS) })).optional(),
  }),
};
