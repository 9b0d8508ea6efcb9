import type { SpeciesRef } from '../species.ts';

export type CollectionRefusal =
  | { refused: 'box-full' }
  | { refused: 'gone' }
  | { refused: 'not-listed' }
  | { refused: 'no-pokemon' }
  | { refused: 'cannot-evolve' }
  | { refused: 'no-new-evolutions' }
  | { refused: 'fully-powered' }
  | { refused: 'team-full' }
  | { refused: 'unknown-type'; typed: string; suggestions: string[] }
  | { refused: 'never-seen'; species: SpeciesRef }
  | { refused: 'none-held'; species: SpeciesRef }
  | { refused: 'too-few-candies'; species: SpeciesRef; needed: number; held: number }
  | { refused: 'nickname-too-long'; pokemonId: string; typed: string };

declare module '../refusal.ts' {
  interface Refusals {
    collection: CollectionRefusal;
  }
}
