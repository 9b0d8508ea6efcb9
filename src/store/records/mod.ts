import { z } from 'zod';
import type { Activity } from '../../engine/mod/activity.ts';
import type { ModDeed } from '../../engine/mod/deeds.ts';
import { MARKS, type Moderation } from '../../engine/mod/moderation.ts';
import type { RecordKind } from '../record-kind.ts';
import { memberTags, salvageModeration } from '../salvage/restrictions.ts';
import { count } from './fields.ts';

const texts = z.array(z.string());
const featured = { type: z.string(), until: count };

/** By server id. Its hashes are meant to outlast the deletion of an account. */
export const moderations: RecordKind<Moderation> = {
  name: 'moderation',
  anonymous: true,
  whenUnreadable: {
    salvage: salvageModeration,
    remedy: "Its marks and filter still hold. That server's managers can mend it with /mod log.",
  },
  whenRestored: 'keep',
  schema: z.strictObject({
    barred: memberTags,
    unranked: memberTags,
    hidden: memberTags,
    words: texts,
    featured: z.strictObject(featured).nullable(),
    logChannel: z.string().nullable(),
  }),
};

/** By server id. */
export const activities: RecordKind<Activity> = {
  name: 'activity',
  anonymous: true,
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({
    days: z.array(
      z.strictObject({ day: count, players: z.string().regex(/^[\da-f]+$/), moves: z.record(z.string(), count) }),
    ),
    channels: texts,
  }),
};

/**
 * By server id: null while it has the bot, or else when it was found to have removed it, by Discord's clock. A server
 * that has records but was never seen with the bot has the time since which nobody has played there.
 */
export type Roster = Record<string, number | null | { idleSince: number }>;

/** By a hash of the server's id. */
export const rosters: RecordKind<Roster> = {
  name: 'roster',
  anonymous: true,
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.record(z.string().regex(/^\d+$/), z.union([count, z.null(), z.strictObject({ idleSince: count })])),
};

export const modDeed: z.ZodType<ModDeed> = z.union([
  z.strictObject({ kind: z.enum(['marked', 'unmarked']), mark: z.enum(MARKS) }),
  z.strictObject({ kind: z.literal('changed-filter'), added: count, removed: count }),
  z.strictObject({ kind: z.literal('featured-type'), ...featured }),
  z.strictObject({ kind: z.literal('chose-log-channel'), channelId: z.string().nullable() }),
  z.strictObject({ kind: z.enum(['removed-tombstone', 'ended-feature', 'mended-moderation']) }),
]);
