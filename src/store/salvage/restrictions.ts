// What holds while a record of restrictions cannot be read: every part that is whole, and the strict side of the rest.
import { z } from 'zod';
import { DAY } from '../../engine/calendar.ts';
import { type Ban, type Bans, LONGEST_BAN_DAYS } from '../../engine/host/bans.ts';
import { MARKS, type Moderation, noModeration } from '../../engine/mod/moderation.ts';
import { isFitToFilter } from '../../engine/mod/word-filter.ts';
import { REPLY_MODES } from '../../engine/server/replies.ts';
import { defaultSettings, type ServerSettings, SPAWN_RATES } from '../../engine/server/server.ts';
import { count } from '../records/fields.ts';
import { quotedIn, wreckOf } from './fields.ts';

const BAN_KEY = /[\da-f]{16}/;
const MEMBER_TAG = /[\w-]{12}/;
const CHANNEL_ID = /\d{17,20}/g;
const LIST_ITEM = /(?<=[[,]")[^"\\,]+(?="[,\]])/g;

/** A schema for a text that is all of one `pattern`. */
const shapedLike = (pattern: RegExp): z.ZodString => z.string().regex(new RegExp(`^${pattern.source}$`));

export const banKey = shapedLike(BAN_KEY);
export const memberTags = z.array(shapedLike(MEMBER_TAG));
export const channelIds = z.array(z.string().regex(/^\d+$/));
export const ban: z.ZodType<Ban> = z.object({ reason: z.string(), at: count, until: count.nullable() });

/** Damage next to an end's number can cut it short or make it longer. */
const soundBan = ban.refine(({ at, until }) => until === null || (until > at && until <= at + LONGEST_BAN_DAYS * DAY));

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
  const wholeLists = MARKS.map((mark) => wreck.take(mark, memberTags));
  const words = wreck.take('words', z.array(z.string()));
  moderation.featured = wreck.take('featured', z.object({ type: z.string(), until: count })) ?? null;
  moderation.logChannel = wreck.take('logChannel', z.string()) ?? null;

  const looseTags = wholeLists.includes(undefined) ? quotedIn(wreck.rest(), MEMBER_TAG) : [];
  for (const [at, mark] of MARKS.entries()) moderation[mark] = wholeLists[at] ?? [...looseTags];
  if (words) return { ...moderation, words };

  const looseItems = wreck.rest().match(LIST_ITEM) ?? [];
  const looseWords = looseItems.filter((item) => isFitToFilter(item) && !looseTags.includes(item));
  return { ...moderation, words: looseWords, filterIsLost: true };
}

export function salvageSettings(text: string): ServerSettings {
  const wreck = wreckOf(text);
  const playChannels = wreck.take('playChannels', channelIds);
  const spawnChannels = wreck.take('spawnChannels', channelIds);
  const settings: ServerSettings = {
    ...defaultSettings(),
    spawnChannels: spawnChannels ?? [],
    spawnRate: wreck.take('spawnRate', z.enum(SPAWN_RATES)) ?? 'rare',
    spawnRegions: wreck.take('spawnRegions', z.array(z.string())) ?? [],
    pingRole: wreck.take('pingRole', z.string()) ?? null,
    replies: wreck.take('replies', z.enum(REPLY_MODES)) ?? 'private',
    language: wreck.take('language', z.string()),
  };
  if (playChannels) return { ...settings, playChannels };

  wreck.take('problems', z.object({}));
  const looseChannels = wreck.rest().match(CHANNEL_ID);
  if (looseChannels && spawnChannels) return { ...settings, playChannels: looseChannels };
  // The list is stored just before the spawn channels. If those are whole, and no piece of an id is left, it was empty.
  const wasEmpty = spawnChannels !== undefined && !/\d{5}/.test(wreck.rest());
  return wasEmpty ? settings : { ...settings, playChannelsAreLost: true };
}
