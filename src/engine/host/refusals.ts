import type { Ban } from '../policy/bans.ts';

export type HostRefusal =
  | { refused: 'banned'; ban: Ban }
  | { refused: 'partner-banned'; name: string }
  | { refused: 'bans-unreadable'; recovered: number }
  | { refused: 'not-a-person' }
  | { refused: 'ban-of-host' }
  | { refused: 'no-reason' }
  | { refused: 'too-many-bans'; most: number }
  | { refused: 'not-banned'; name: string }
  | { refused: 'no-such-gift' }
  | { refused: 'empty-event' }
  | { refused: 'too-many-featured'; most: number };

declare module '../refusal.ts' {
  interface Refusals {
    host: HostRefusal;
  }
}
