export type DuelRefusal =
  | { refused: 'already-chosen' }
  | { refused: 'choose-first' }
  | { refused: 'own-challenge' }
  | { refused: 'they-have-no-team'; name: string }
  | { refused: 'duel-elsewhere'; channelId: string }
  | { refused: 'earlier-duel' }
  | { refused: 'too-early'; until: number }
  | { refused: 'rival-not-here'; until: number };

declare module '../../../engine/refusal.ts' {
  interface Refusals {
    duel: DuelRefusal;
  }
}
