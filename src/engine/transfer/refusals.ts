import type { SpeciesRef } from '../species.ts';

export interface CandyShortage {
  species: SpeciesRef;
  needed: number;
  held: number;
}

export type TransferRefusal =
  | { refused: 'nothing-to-send' }
  | { refused: 'no-such-cp'; species: SpeciesRef | null; cp: number; nearest: number[] }
  | { refused: 'undo-lapsed' }
  | { refused: 'already-undone' }
  | { refused: 'undo-needs-room'; excess: number }
  | { refused: 'undo-needs-candy'; shortages: CandyShortage[] };

declare module '../refusal.ts' {
  interface Refusals {
    transfer: TransferRefusal;
  }
}
