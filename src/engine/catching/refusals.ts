export type CatchingRefusal =
  | { refused: 'unknown-region'; typed: string; suggestions: string[] }
  | { refused: 'region-locked'; region: string; needed: number; caught: number }
  | { refused: 'search-cap'; most: number; until: number }
  | { refused: 'answer-first' }
  | { refused: 'quarry-waiting' }
  | { refused: 'out-of-season' }
  | { refused: 'species-retired' };

declare module '../refusal.ts' {
  interface Refusals {
    catching: CatchingRefusal;
  }
}
