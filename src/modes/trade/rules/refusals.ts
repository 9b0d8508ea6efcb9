import type { SpeciesRef } from '../../../engine/species.ts';

export type TradeRefusal =
  | { refused: 'empty-offer' }
  | { refused: 'offer-changed' }
  | { refused: 'offer-unchanged' }
  | { refused: 'offer-full'; of: 'pokemon' | 'candy'; most: number }
  | { refused: 'already-accepted'; waitingFor: string }
  | { refused: 'bad-amount'; species: SpeciesRef; typed: string; most: number }
  | { refused: 'bad-coins'; typed: string; most: number }
  | { refused: 'already-joined' }
  | { refused: 'join-first' }
  | { refused: 'lacks-nothing'; name: string }
  | { refused: 'nothing-to-find'; typed: string }
  | { refused: 'partner-left' }
  | { refused: 'partner-unreadable'; name: string };

declare module '../../../engine/refusal.ts' {
  interface Refusals {
    trade: TradeRefusal;
  }
}
