// The forms in which a trader says how much of each candy they offer, and how many coins.
import type { Seat } from '../../engine/meeting.ts';
import { wholeNumberIn } from '../../engine/player-text.ts';
import type { Refusal } from '../../engine/refusal.ts';
import {
  amountOffered,
  type CandyPile,
  type Offer,
  offerCandy,
  offerCoins,
  type Trade,
  type TypedAmounts,
} from '../../engine/trade/trade.ts';
import type { AmountField, Trader } from './trade-view.ts';

/** Discord's limit for a form. */
const MOST_FIELDS = 5;

/** An empty field stands for none. */
const amountIn = (typed: string): number | undefined => (typed.trim() === '' ? 0 : wholeNumberIn(typed));

/** A field for each candy on offer or last refused. With `only`, one field for that species' number. */
export function amountFields({ dex }: Trader, offer: Offer, only?: number): AmountField[] {
  const refused = offer.refusedAmounts ?? {};
  const inPlay = new Set([...offer.candy.map(({ number }) => number), ...Object.keys(refused).map(Number)]);
  const numbers = only === undefined ? [...inPlay].slice(0, MOST_FIELDS) : [only];
  return numbers.flatMap((number) => {
    const entry = dex.find((one) => one.number === number);
    if (!entry) return [];
    const present = Math.max(1, amountOffered(offer, number));
    return [{ species: { number, name: entry.name }, held: entry.candies, value: refused[number] ?? String(present) }];
  });
}

/** Sets all of the amounts, or none. An empty field takes that candy back. */
export function setAmounts(trade: Trade, seat: Seat, trader: Trader, amounts: TypedAmounts): Refusal | undefined {
  const piles: CandyPile[] = [];
  for (const [number, typed] of Object.entries(amounts)) {
    const entry = trader.dex.find((one) => String(one.number) === number);
    if (!entry) return { refused: 'bad-choice' };
    const species = { number: entry.number, name: entry.name };
    const amount = amountIn(typed);
    if (amount === undefined || amount > entry.candies) {
      return { refused: 'bad-amount', species, typed, most: entry.candies };
    }
    piles.push({ ...species, amount });
  }
  return offerCandy(trade, seat, piles, trader.turn.now);
}

/** Like `setAmounts`, and keeps what was typed if it is refused. */
export function submitAmounts(trade: Trade, seat: Seat, trader: Trader, amounts: TypedAmounts): Refusal | undefined {
  const offer = trade.seats[seat];
  delete offer.refusedAmounts;
  const refusal = setAmounts(trade, seat, trader, amounts);
  if (refusal?.refused === 'bad-amount') offer.refusedAmounts = amounts;
  return refusal;
}

/** Sets the coins on offer, or keeps what was typed if it is refused. */
export function submitCoins(trade: Trade, seat: Seat, trader: Trader, typed: string): Refusal | undefined {
  const offer = trade.seats[seat];
  const coins = amountIn(typed);
  if (coins === undefined || coins > trader.coins) {
    offer.refusedCoins = typed;
    return { refused: 'bad-coins', typed, most: trader.coins };
  }
  delete offer.refusedCoins;
  return offerCoins(trade, seat, coins, trader.turn.now);
}
