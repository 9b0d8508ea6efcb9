export type DailyRefusal =
  { refused: 'no-puzzle' } | { refused: 'puzzle-used'; until: number } | { refused: 'puzzle-unfinished' };

declare module '../../../engine/refusal.ts' {
  interface Refusals {
    daily: DailyRefusal;
  }
}

declare module '../../../engine/battle/refusals.ts' {
  interface BattleModes {
    daily: true;
  }
}
