export type CollectionRefusal =
  | { refused: 'box-full' }
  | { refused: 'gone' }
  | { refused: 'no-pokemon' }
  | { refused: 'cannot-evolve' }
  | { refused: 'fully-powered' }
  | { refused: 'team-full' }
  | { refused: 'unknown-type'; typed: string; suggestions: string[] }
  | { refused: 'never-seen'; name: string }
  | { refused: 'none-held'; name: string }
  | { refused: 'too-few-candies'; name: string; needed: number; held: number }
  | { refused: 'nickname-too-long'; most: number };
