import type { SpeciesRef } from '../species.ts';

export type ShopRefusal =
  | { refused: 'too-few-coins'; needed: number; held: number }
  | { refused: 'old-offer' }
  | { refused: 'candy-of-uncaught'; species: SpeciesRef };

declare module '../refusal.ts' {
  interface Refusals {
    shop: ShopRefusal;
  }
}
