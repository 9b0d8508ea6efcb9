import type { FightVerb } from '../../../screens/battle/verbs.ts';

declare module '../../../screens/verbs.ts' {
  interface Verbs {
    daily: FightVerb | 'open' | 'practise' | 'share';
  }
}
