export {};

declare module '../verbs.ts' {
  interface Verbs {
    shop:
      | 'open'
      | 'item'
      | 'type'
      | 'start'
      | 'candies'
      | 'candy'
      | 'ask-species'
      | 'species'
      | 'buy-candy'
      | 'professor'
      | 'sell';
  }
}
