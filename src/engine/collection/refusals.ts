export type CollectionRefusal =
  | { refused: 'box-full' }
  | { refused: 'gone' }
  | { refused: 'no-pokemon' }
  | { refused: 'nothing-to-send' }
  | { refused: 'cannot-evolve' }
  | { refused: 'fully-powered' }
  | { refused: 'team-full' }
  | { refused: 'unknown-type'; typed: string; suggestions: string[] }
  | { refused: 'never-seen'; name: string }
  | { refused: 'none-held'; name: string }
  | { refused: 'no-such-cp'; name: string | null; cp: number; held: number[] }
  | { refused: 'too-few-candies'; name: string; needed: number; held: number }
  | { refused: 'nickname-too-long'; most: number };
