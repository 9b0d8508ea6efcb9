import type { HostEvent } from '../powers/host-deeds.ts';

/** Sources that can be played again and again. Together they taper over a day. */
export const REPEATABLE_SOURCES = ['candy', 'battle', 'gym', 'trail', 'raid'] as const;
/** Sources that their own rules limit, to once a day or once ever. They always pay in full. */
export const LIMITED_SOURCES = ['quest', 'daily', 'badge', 'region', 'achievement', 'gift'] as const;
export const COIN_SOURCES = [...REPEATABLE_SOURCES, ...LIMITED_SOURCES] as const;
/** Where new coins come from. */
export type CoinSource = (typeof COIN_SOURCES)[number];

export const COIN_USES = ['shop', 'market-fee', 'gift-taken-back'] as const;
/** Where coins leave the game. */
export type CoinUse = (typeof COIN_USES)[number];

export interface Wallet {
  coins: number;
  /** All that was ever made for this trainer, by source. Coins from other trainers are not counted here. */
  earned: Partial<Record<CoinSource, number>>;
  spent: Partial<Record<CoinUse, number>>;
}

/** What a deed paid. `paid` is less than `full` when the day's taper took some. */
export interface Payment {
  paid: number;
  full: number;
}

export function newWallet(): Wallet {
  return { coins: 0, earned: {}, spent: {} };
}

export function isRepeatable(source: CoinSource): boolean {
  return REPEATABLE_SOURCES.some((repeatable) => repeatable === source);
}

/** Candy is left out, since more coins for it would make it pay to buy candy and sell it back. */
const BOOSTED_SOURCES: readonly CoinSource[] = ['battle', 'gym', 'trail', 'raid'];

export function coinFactorOf(event: HostEvent | undefined, source: CoinSource): number {
  return event && BOOSTED_SOURCES.includes(source) ? event.coinFactor : 1;
}
