// Whatever changes which wild Pokémon appear: a season, an item, an event.
import { idOf, type Species, type SpeciesId } from './species.ts';

/** What one cause changes. A field that is left out changes nothing. */
export interface OddsChange {
  featured?: Featured;
  /** Multiplies the chance of a shiny. */
  shiny?: number;
  /** Rarer species come as if the streak were this much longer, even past the streak's own cap of 10. */
  rarity?: number;
  /** Multiplies what a right answer to this search adds to the tracking meter. */
  tracking?: number;
}

/** Species that get a share of the draws to themselves. Among them, the rarer still come less often. */
export interface Featured {
  /** From 0 to 1. It is not used when the place that is searched has none of them. */
  share: number;
  types?: readonly string[];
  /** A species brings its forms with it. */
  species?: readonly SpeciesId[];
}

/** Every change that applies to a draw. An earlier feature takes its share first, and a later one of what is left. */
export type Odds = readonly OddsChange[];

/** A type never features a legendary, which in a small region may be the only species of that type. */
export function isFeatured({ types = [], species = [] }: Featured, candidate: Species): boolean {
  if (species.includes(candidate.number) || species.includes(idOf(candidate))) return true;
  if (candidate.rarity === 'legendary') return false;
  return candidate.types.some((type) => types.includes(type));
}

export function shinyMultiplier(odds: Odds): number {
  return odds.reduce((product, { shiny = 1 }) => product * shiny, 1);
}

export function trackingMultiplier(odds: Odds): number {
  return odds.reduce((product, { tracking = 1 }) => product * tracking, 1);
}

export function rarityBonus(odds: Odds): number {
  return odds.reduce((sum, { rarity = 0 }) => sum + rarity, 0);
}
