import type { MemberMark } from '../moderation.ts';

export type ModRefusal =
  | { refused: 'barred-here' | 'filtered-word' | 'bots-do-not-play' | 'done-already' }
  | { refused: 'nothing-featured' | 'filter-unchanged' | 'same-log-channel' }
  | { refused: 'moderation-unreadable'; members: number; words: number; filterIsLost: boolean }
  | { refused: 'they-are-barred'; name: string }
  | { refused: 'mark-unchanged'; mark: MemberMark; marked: boolean; name: string }
  | { refused: 'too-many-marked' | 'too-many-words'; most: number }
  | { refused: 'bad-filter-word'; least: number; most: number }
  | { refused: 'type-never-spawns'; types: string[] };

declare module '../refusal.ts' {
  interface Refusals {
    mod: ModRefusal;
  }
}
