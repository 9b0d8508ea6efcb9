export {};

declare module '../../../screens/verbs.ts' {
  interface Verbs {
    trail:
      | 'profession'
      | 'load'
      | 'buy'
      | 'sell'
      | 'depart'
      | 'travel'
      | 'pace'
      | 'rations'
      | 'rest'
      | 'hunt'
      | 'treat'
      | 'cross'
      | 'answer'
      | 'guess'
      | 'pass'
      | 'quit'
      | 'choose'
      | 'again'
      | 'open'
      | 'look'
      | 'theme'
      | 'join'
      | 'leave'
      | 'ask-buy'
      | 'ask-sell'
      | 'ask-names'
      | 'ask-epitaph'
      | 'names'
      | 'epitaph';
  }
}
