export type ProfileRefusal =
  | { refused: 'nobody-to-reward' }
  | { refused: 'card-posted' }
  | { refused: 'cards-used-up'; most: number; until: number };

declare module '../refusal.ts' {
  interface Refusals {
    profile: ProfileRefusal;
  }
}
