import { z } from 'zod';
import { DAY, HOUR, isPending } from './calendar.ts';
import { count } from './fields.ts';
import type { Odds } from './odds.ts';

/** A `barred` member cannot play in the server, an `unranked` one is off its boards, and a `hidden` one's names are not shown. */
export const MEMBER_MARKS = ['barred', 'unranked', 'hidden'] as const;
export type MemberMark = (typeof MEMBER_MARKS)[number];

/** For each mark. Every interaction in the server reads the lists. */
export const MOST_MARKED = 1000;

export const LONGEST_FEATURE = 7 * DAY;
export const FEATURED_SHARE = 0.3;

export const featuredTypeSchema = z.strictObject({ type: z.string(), until: count });
export type FeaturedType = z.infer<typeof featuredTypeSchema>;

/** What a server's managers have decided. Each mark lists its members by a hash, never by their id. */
export interface Moderation extends Record<MemberMark, string[]> {
  words: string[];
  /** Never stored. Set while damage may have taken words from the filter, so that no player's text is shown. */
  filterIsLost?: true;
  featured: FeaturedType | null;
  /** Where each action is posted. */
  logChannel: string | null;
}

export function noModeration(): Moderation {
  return { barred: [], unranked: [], hidden: [], words: [], featured: null, logChannel: null };
}

export function featuredAt({ featured }: Moderation, now: number): FeaturedType | undefined {
  return featured && isPending(featured.until, LONGEST_FEATURE + HOUR, now) ? featured : undefined;
}

export function featuredOdds(moderation: Moderation, now: number): Odds {
  const featured = featuredAt(moderation, now);
  return featured ? [{ featured: { share: FEATURED_SHARE, types: [featured.type] } }] : [];
}
