import { z } from 'zod';
import type { Moderation } from '../../engine/moderation.ts';
import { featuredTypeSchema } from '../../engine/moderation.ts';
import type { Bans } from '../../engine/policy/bans.ts';
import { banSchema } from '../../engine/policy/bans.ts';
import type { HostEvent } from '../../engine/powers/host-deeds.ts';
import { hostEventSchema } from '../../engine/powers/host-deeds.ts';
import type { RecordKind } from '../record-kind.ts';
import { ANONYMOUS } from '../record-kind.ts';
import { banKey, memberTags, salvageBans, salvageModeration } from '../salvage/policy.ts';

/** It outlives a deletion, so it knows each user only by a hash. */
export const banLists: RecordKind<Bans> = {
  name: 'bans',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: {
    salvage: salvageBans,
    remedy: 'The bans still hold. A host can mend the list with /host log.',
    keepsNoCopy: true,
  },
  schema: z.record(banKey, banSchema),
};

export const hostEvents: RecordKind<HostEvent> = {
  name: 'event',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: hostEventSchema,
};

/** By server id. Its hashes are meant to outlast the deletion of an account. */
export const moderations: RecordKind<Moderation> = {
  name: 'moderation',
  owner: 'server',
  ...ANONYMOUS,
  whenUnreadable: {
    salvage: salvageModeration,
    remedy: "Its marks and filter still hold. That server's managers can mend it with /mod log.",
  },
  schema: z.strictObject({
    barred: memberTags,
    unranked: memberTags,
    hidden: memberTags,
    words: z.array(z.string()),
    featured: featuredTypeSchema.nullable(),
    logChannel: z.string().nullable(),
  }),
  sharedByPeeks: true,
};
