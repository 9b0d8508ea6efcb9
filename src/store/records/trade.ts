import { z } from 'zod';
import { TRADE_STATES, type Trade } from '../../engine/trade/trade.ts';
import type { RecordKind } from '../record-kind.ts';
import { count, guest, meeting, pokemon, speciesRef } from './fields.ts';

const offer = z.strictObject({
  ...guest,
  pokemon: z.array(pokemon),
  candy: z.array(z.strictObject({ ...speciesRef, amount: count })),
  accepted: z.boolean(),
  editedAt: count,
  menus: z.strictObject({ pokemonPage: count, candyPage: count, search: z.string() }),
});

/** By the pair of trainers. */
export const trades: RecordKind<Trade> = {
  name: 'trade',
  schema: z.strictObject({ ...meeting, state: z.enum(TRADE_STATES), seats: z.tuple([offer, offer]) }),
};
