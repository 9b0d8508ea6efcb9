import type { Good } from './goods.ts';

/** The most of a good that could have been traded. */
interface Limit {
  good: Good;
  most: number;
}

export type TrailRefusal =
  | { refused: 'no-expedition' }
  | { refused: 'not-now' | 'tombstone-removed' }
  | { refused: 'has-a-leader' }
  | { refused: 'needs-a-leader' }
  | { refused: 'no-such-member' }
  | { refused: 'party-full' }
  | { refused: 'already-riding' }
  | { refused: 'not-riding' }
  | { refused: 'riders-only' }
  | { refused: 'already-voted' }
  | { refused: 'leads-this-party' }
  | { refused: 'already-left' }
  | { refused: 'party-gone' }
  | { refused: 'leader-cannot-play' }
  | { refused: 'names-are-fixed' }
  | { refused: 'tombstone-gone' }
  | { refused: 'bad-quantity' }
  | { refused: 'no-room-in-box' }
  | ({ refused: 'out-of-stock' } & Limit)
  | ({ refused: 'overloaded' } & Limit)
  | ({ refused: 'cannot-afford' } & Limit)
  | ({ refused: 'not-carried' } & Limit)
  | ({ refused: 'depot-cannot-pay' } & Limit)
  | { refused: 'too-dear'; cost: number; money: number }
  | { refused: 'worth-nothing'; least: number }
  | { refused: 'name-too-long'; most: number }
  | { refused: 'too-many-names'; most: number }
  | { refused: 'epitaph-too-long'; most: number; typed: string };

declare module '../../../engine/refusal.ts' {
  interface Refusals {
    trail: TrailRefusal;
  }
}
