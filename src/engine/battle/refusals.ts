export type BattleRefusal =
  | { refused: 'no-team' }
  | { refused: 'gym-locked' }
  | { refused: 'no-puzzle' }
  | { refused: 'wrong-team-size'; given: number }
  | { refused: 'drafted-twice'; name: string };
