// The form in which a trader says how much of each candy they offer, and how many coins.
import type { Seat } from '../../../engine/meeting.ts';
import { wholeNumberIn } from '../../../engine/player-text.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import {
  amountOffered,
  type CandyPile,
  COINS_FIELD,
  MOST_CANDY_KINDS,
  type Offer,
  offerAmounts,
  type Trade,
  type TypedAmounts,
} from '../rules/trade.ts';
import type { AmountField, CoinsField, Trader } from './trade-view.ts';

/** An empty field stands for none. */
const amountIn = (typed: string): number | undefined => (typed.trim() === '' ? 0 : wholeNumberIn(typed));

/** A field for each candy on offer or last refused. */
export function amountFields({ dex }: Trader, offer: Offer): AmountField[] {
  const { [COINS_FIELD]: _, ...refused } = offer.refusedAmounts ?? {};
  const inPlay = new Set([...offer.candy.map(({ number }) => number), ...Object.keys(refused).map(Number)]);
  return [...inPlay].slice(0, MOST_CANDY_KINDS).flatMap((number) => {
    const entry = dex.find((one) => one.number === number);
    if (!entry) return [];
    const present = Math.max(1, amountOffered(offer, number));
    return [{ species: { number, name: entry.name }, held: entry.candies, value: refused[number] ?? String(present) }];
  });
}

export function coinsField({ coins }: Trader, offer: Offer): CoinsField {
  const present = offer.coins > 0 ? String(offer.coins) : '';
  return { held: coins, value: offer.refusedAmounts?.[COINS_FIELD] ?? present };
}

/** Sets all of the amounts, or none. Whatever has no field stays as it is. */
export function setAmounts(trade: Trade, seat: Seat, trader: Trader, amounts: TypedAmounts): Refusal | undefined {
  const { [COINS_FIELD]: typedCoins = String(trade.seats[seat].coins), ...typedCandy } = amounts;
  const coins = amountIn(typedCoins);
  if (coins === undefined || coins > trader.coins)
    return { refused: 'bad-coins', typed: typedCoins, most: trader.coins };
  const piles: CandyPile[] = [];
  for (const [number, typed] of Object.entries(typedCandy)) {
    const entry = trader.dex.find((one) => String(one.number) === number);
    if (!entry) return { refused: 'bad-choice' };
    const species = { number: entry.number, name: entry.name };
    const amount = amountIn(typed);
    if (amount === undefined || amount > entry.candies) {
      return { refused: 'bad-amount', species, typed, most: entry.candies };
    }
    piles.push({ ...species, amount });
  }
  return offerAmounts(trade, seat, { piles, coins }, trader.turn.now);
}

/** Like `setAmounts`, and keeps what was typed if it is refused. */
export function submitAmounts(trade: Trade, seat: Seat, trader: Trader, amounts: TypedAmounts): Refusal | undefined {
  const offer = trade.seats[seat];
  delete offer.refusedAmounts;
  const refusal = setAmounts(trade, seat, trader, amounts);
  if (refusal?.refused === 'bad-amount' || refusal?.refused === 'bad-coins') offer.refusedAmounts = amounts;
  return refusal;
}
