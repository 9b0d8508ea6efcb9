import { isPending } from '../calendar.ts';
import type { OddsChange } from '../odds.ts';
import type { HostEvent } from '../powers/host-deeds.ts';
import { idOf } from '../species.ts';

export const LONGEST_EVENT_HOURS = 14 * 24;
export const MOST_FEATURED = 4;
export const HIGHEST_SHINY_FACTOR = 20;
export const HIGHEST_COIN_FACTOR = 3;
/** The share of searches that meet something featured. */
export const FEATURED_SHARE = 0.25;

export function isRunning({ startedAt, until }: HostEvent, now: number): boolean {
  return isPending(until, until - startedAt, now);
}

export function featuresAny({ types, species }: HostEvent): boolean {
  return types.length + species.length > 0;
}

export function oddsOf(event: HostEvent): OddsChange {
  const shiny = event.shinyFactor;
  if (!featuresAny(event)) return { shiny };
  const species = event.species.map(idOf);
  return { shiny, featured: { share: FEATURED_SHARE, types: event.types, species } };
}
