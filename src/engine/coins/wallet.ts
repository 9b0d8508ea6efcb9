import { z } from 'zod';
import { count, counts } from '../fields.ts';

/** The name of somewhere that new coins come from. Wallets hold it. */
export type CoinSource = string;

export interface CoinTerms {
  /** For what can be played again and again. A source that its own rules limit pays in full. */
  tapers?: true;
  /** Whether a host's event multiplies it. */
  boosted?: true;
}

export const CORE_COIN_SOURCES: Record<CoinSource, CoinTerms> = {
  // More coins for candy would make it pay to buy candy and sell it back.
  candy: { tapers: true },
  battle: { tapers: true, boosted: true },
  gym: { tapers: true, boosted: true },
  expert: { tapers: true },
  quest: {},
  badge: {},
  region: {},
  achievement: {},
  gift: {},
};

export const walletSchema = z.strictObject({
  coins: count,
  /** All that was ever made for this trainer, by source. Coins from other trainers are not counted here. */
  earned: counts,
  /** All that left the game, by what it was spent on. */
  spent: counts,
});
export type Wallet = z.infer<typeof walletSchema>;

/** What a deed paid. `paid` is less than `full` when the day's taper took some. */
export const paymentSchema = z.strictObject({ paid: count, full: count });
export type Payment = z.infer<typeof paymentSchema>;

export function newWallet(): Wallet {
  return { coins: 0, earned: {}, spent: {} };
}
