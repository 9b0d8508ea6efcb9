import type { Refused } from '../refusal.ts';
import type { Good } from './goods.ts';

export type TrailRefusal =
  | Refused<
      | 'no-expedition'
      | 'not-now'
      | 'has-a-leader'
      | 'needs-a-leader'
      | 'no-such-member'
      | 'party-full'
      | 'already-riding'
      | 'not-riding'
      | 'leads-this-party'
      | 'already-left'
      | 'bad-quantity'
      | 'no-room-in-box'
    >
  | (Refused<'too-dear'> & { cost: number; money: number })
  | (Refused<'out-of-stock' | 'overloaded' | 'cannot-afford' | 'not-carried' | 'depot-cannot-pay'> & {
      good: Good;
      most: number;
    })
  | (Refused<'text-too-long' | 'too-many-names'> & { most: number });
