export type ServerRefusal =
  | { refused: 'servers-only' }
  | { refused: 'managers-only' }
  | { refused: 'already-guessed' }
  | { refused: 'spawn-taken' };
