import type { SpeciesRef } from '../../../engine/species.ts';

export type MarketRefusal =
  | { refused: 'stall-full' }
  | { refused: 'listing-gone' }
  | { refused: 'own-listing' }
  | { refused: 'already-bought' }
  | { refused: 'already-listed' }
  | { refused: 'sell-with-filters' }
  | { refused: 'species-unsellable'; species: SpeciesRef };

declare module '../../../engine/refusal.ts' {
  interface Refusals {
    market: MarketRefusal;
  }
}
