export {};

declare module '../../../screens/verbs.ts' {
  interface Verbs {
    market:
      | 'open'
      | 'page'
      | 'filter'
      | 'budget'
      | 'species'
      | 'offer'
      | 'buy'
      | 'stall'
      | 'take-back'
      | 'box'
      | 'pick'
      | 'ask-price'
      | 'price'
      | 'list';
  }
}
