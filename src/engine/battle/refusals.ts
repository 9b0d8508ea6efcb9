import type { SpeciesRef } from '../species.ts';

/** The commands that are played on the battle screen. */
export type BattleMode = 'battle' | 'gym' | 'daily';

export type BattleRefusal =
  | { refused: 'no-team' }
  | { refused: 'gym-locked' }
  | { refused: 'league-closed'; region: string }
  | { refused: 'not-in-hall' }
  | { refused: 'other-gym-battle' }
  | { refused: 'earlier-battle'; mode: BattleMode }
  | { refused: 'no-puzzle' }
  | { refused: 'puzzle-used'; until: number }
  | { refused: 'puzzle-unfinished' }
  | { refused: 'just-shared'; until: number }
  | { refused: 'wrong-team-size'; given: number }
  | { refused: 'drafted-twice'; species: SpeciesRef };

declare module '../refusal.ts' {
  interface Refusals {
    battle: BattleRefusal;
  }
}
