export {};

declare module '../../../screens/verbs.ts' {
  interface Verbs {
    duel: 'accept' | 'decline' | 'attack' | 'swap' | 'claim' | 'quit' | 'look' | 'teams' | 'yield';
  }
}
