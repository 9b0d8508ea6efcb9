import { z } from 'zod';
import { NICKNAME, textIn } from '../../engine/text-fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { type Offer, type Trade, tradeSchema } from './rules/trade.ts';

/** A trade in format 1 had no coins, and its posted message already shows the menus of both trainers. */
function withCoinsAndJoining(older: unknown): unknown {
  const trade = z.looseObject({ seats: z.array(z.looseObject({})) }).parse(older);
  return { ...trade, seats: trade.seats.map((seat) => ({ ...seat, coins: 0, joined: true })) };
}

/** A part of a view whose text was all written by the trainer who makes this offer. */
export interface AboutOffer {
  offer: Offer;
}

/** By the pair of trainers. */
export const trades: RecordKind<Trade> = {
  name: 'trade',
  owner: 'pair',
  playerText: [
    NICKNAME,
    textIn<Offer>({ knownBy: 'accepted', author: ({ id }) => id }),
    textIn<AboutOffer>({ knownBy: 'offer', author: ({ offer }) => offer.id }),
    textIn<Offer['menus']>({ knownBy: 'pokemonPage', none: { search: '…' } }),
  ],
  whenDeleted: 'erase',
  migrations: [withCoinsAndJoining],
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: tradeSchema,
};
