export type DuelRefusal =
  | { refused: 'already-chosen' }
  | { refused: 'choose-first' }
  | { refused: 'they-have-no-team'; name: string }
  | { refused: 'duel-elsewhere'; channelId: string }
  | { refused: 'too-early'; until: number };
