export type CatchingRefusal =
  | { refused: 'cooldown'; until: number }
  | { refused: 'unknown-region'; typed: string; suggestions: string[] }
  | { refused: 'region-locked'; name: string; needed: number; caught: number };
