export {};

declare module '../../../screens/verbs.ts' {
  interface Verbs {
    raid: 'open' | 'start' | 'show';
    boss: 'move' | 'squad' | 'front' | 'collect' | 'guess';
  }
}
