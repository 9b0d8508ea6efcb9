import { MINUTE } from '../calendar.ts';
import type { OddsChange } from '../catching/odds.ts';
import type { CoinSource } from '../shop/wallet.ts';
import type { SpeciesRef } from '../species.ts';

export const LONGEST_EVENT_HOURS = 14 * 24;
export const MOST_FEATURED = 4;
export const HIGHEST_SHINY_FACTOR = 20;
export const HIGHEST_COIN_FACTOR = 3;
/** The share of searches that meet something featured. */
export const FEATURED_SHARE = 0.25;

/** Candy is left out, since more coins for it would make it pay to buy candy and sell it back. */
const BOOSTED_SOURCES: readonly CoinSource[] = ['battle', 'gym', 'trail', 'raid'];

/** Two processes' clocks may differ a little. */
const CLOCK_SLACK = 5 * MINUTE;

export interface HostEvent {
  id: string;
  startedAt: number;
  until: number;
  types: string[];
  species: SpeciesRef[];
  shinyFactor: number;
  coinFactor: number;
}

/** One that starts in the future was made under a wrong clock, and counts as over. */
export function isRunning({ startedAt, until }: HostEvent, now: number): boolean {
  return startedAt <= now + CLOCK_SLACK && now < until;
}

export function featuresAny({ types, species }: HostEvent): boolean {
  return types.length + species.length > 0;
}

export function oddsOf(event: HostEvent): OddsChange {
  const shiny = event.shinyFactor;
  if (!featuresAny(event)) return { shiny };
  const species = event.species.map(({ number }) => number);
  return { shiny, featured: { share: FEATURED_SHARE, types: event.types, species } };
}

export function coinFactorOf(event: HostEvent | undefined, source: CoinSource): number {
  return event && BOOSTED_SOURCES.includes(source) ? event.coinFactor : 1;
}
