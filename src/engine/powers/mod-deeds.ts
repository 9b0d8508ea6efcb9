import type { Mark } from '../moderation.ts';

export type ModDeed =
  | { kind: 'marked' | 'unmarked'; mark: Mark }
  | { kind: 'changed-filter'; added: number; removed: number }
  | { kind: 'featured-type'; type: string; until: number; replaced?: string }
  | { kind: 'chose-log-channel'; channelId: string | null }
  | { kind: 'removed-tombstone' | 'ended-feature' | 'mended-moderation' };
