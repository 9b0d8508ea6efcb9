// What holds while a record of restrictions cannot be read: every part that is whole, and the strict side of the rest.

import { z } from 'zod';
import { DAY } from '../../engine/calendar.ts';
import { count } from '../../engine/fields.ts';
import { MEMBER_MARKS, type Moderation, noModeration } from '../../engine/moderation.ts';
import { type Bans, banSchema, LONGEST_BAN_DAYS } from '../../engine/policy/bans.ts';
import { isFitToFilter } from '../../engine/policy/word-filter.ts';
import { quotedIn, wreckOf } from './fields.ts';

const BAN_KEY = /[\da-f]{16}/;
const MEMBER_TAG = /[\w-]{12}/;
const LIST_ITEM = /(?<=[[,]")[^"\\,]+(?="[,\]])/g;

/** A schema for a text that is all of one `pattern`. */
const shapedLike = (pattern: RegExp): z.ZodString => z.string().regex(new RegExp(`^${pattern.source}$`));

export const banKey = shapedLike(BAN_KEY);
export const memberTags = z.array(shapedLike(MEMBER_TAG));

/** Damage next to an end's number can cut it short or make it longer. */
const soundBan = banSchema.refine(
  ({ at, until }) => until === null || (until > at && until <= at + LONGEST_BAN_DAYS * DAY),
);

/** A ban whose terms are lost has no reason and no end. */
export function salvageBans(text: string): Bans {
  const wreck = wreckOf(text);
  const bans: Bans = {};
  for (const key of quotedIn(text, BAN_KEY))
    bans[key] = wreck.take(key, soundBan) ?? { reason: '', at: 0, until: null };
  return bans;
}

/** A list that is broken gets every member, or every word, that belongs to no whole list. */
export function salvageModeration(text: string): Moderation {
  const wreck = wreckOf(text);
  const moderation = noModeration();
  const wholeLists = MEMBER_MARKS.map((mark) => wreck.take(mark, memberTags));
  const words = wreck.take('words', z.array(z.string()));
  moderation.featured = wreck.take('featured', z.object({ type: z.string(), until: count })) ?? null;
  moderation.logChannel = wreck.take('logChannel', z.string()) ?? null;

  const looseTags = wholeLists.includes(undefined) ? quotedIn(wreck.rest(), MEMBER_TAG) : [];
  for (const [at, mark] of MEMBER_MARKS.entries()) moderation[mark] = wholeLists[at] ?? [...looseTags];
  if (words) return { ...moderation, words };

  const looseItems = wreck.rest().match(LIST_ITEM) ?? [];
  const looseWords = looseItems.filter((item) => isFitToFilter(item) && !looseTags.includes(item));
  return { ...moderation, words: looseWords, filterIsLost: true };
}
