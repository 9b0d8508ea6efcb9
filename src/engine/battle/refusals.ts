import type { SpeciesRef } from '../species.ts';

/** The commands that are played on the battle screen. */
export interface BattleModes {
  battle: true;
  gym: true;
}

export type BattleMode = keyof BattleModes;

export type BattleRefusal =
  | { refused: 'no-team' }
  | { refused: 'gym-locked' }
  | { refused: 'league-closed'; region: string }
  | { refused: 'not-in-hall' }
  | { refused: 'other-gym-battle' }
  | { refused: 'earlier-battle'; mode: BattleMode }
  | { refused: 'just-shared'; until: number }
  | { refused: 'wrong-team-size'; given: number }
  | { refused: 'drafted-twice'; species: SpeciesRef };

declare module '../refusal.ts' {
  interface Refusals {
    battle: BattleRefusal;
  }
}
