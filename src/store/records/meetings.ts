import { z } from 'zod';
import { DUEL_STATES, type Duel } from '../../engine/duel/duel.ts';
import { TRADE_STATES, type Trade } from '../../engine/trade/trade.ts';
import type { RecordKind } from '../record-kind.ts';
import { change, hit, team } from './battle.ts';
import { count, pokemon, speciesRef } from './fields.ts';

const meeting = { id: z.string(), step: count, deadline: count };
const guest = { id: z.string(), name: z.string() };
const seat = z.literal([0, 1]);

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

const duellist = z.strictObject({
  ...guest,
  team,
  choice: z.union([z.literal('attack'), count]).nullable(),
  mustReplace: z.boolean(),
});

/** By the pair of trainers. */
export const duels: RecordKind<Duel> = {
  name: 'duel',
  schema: z.strictObject({
    ...meeting,
    state: z.enum(DUEL_STATES),
    seats: z.tuple([duellist, duellist]),
    channelId: z.string(),
    levelled: z.boolean(),
    rounds: count,
    news: z.array(z.union([z.strictObject({ ...hit, seat }), z.strictObject({ ...change, seat })])),
    winner: seat.nullable(),
    rated: z.strictObject({ ratings: z.tuple([z.int(), z.int()]), change: z.int() }).nullable(),
    earlierDuels: z.array(count),
  }),
};
