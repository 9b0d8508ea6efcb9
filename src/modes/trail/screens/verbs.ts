import type { TrailAction } from '../rules/legal-moves.ts';

declare module '../../../screens/verbs.ts' {
  interface Verbs {
    trail:
      | TrailAction['kind']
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
