import { z } from 'zod';
import { count, cp, formRef, guest } from '../../engine/fields.ts';
import { ITEM_IDS } from '../../engine/items.ts';
import { MARKS } from '../../engine/moderation.ts';
import { type Action, removeTrainer } from '../../engine/powers/actions.ts';
import type { HostDeed, Prize } from '../../engine/powers/host-deeds.ts';
import type { ModDeed } from '../../engine/powers/mod-deeds.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';

export const featuredType = z.strictObject({ type: z.string(), until: count });

export const prize: z.ZodType<Prize> = z.union([
  z.strictObject({ kind: z.literal('pokemon'), ...formRef, cp, shiny: z.boolean() }),
  z.strictObject({ kind: z.literal('coins'), count }),
  z.strictObject({ kind: z.literal('item'), item: z.enum(ITEM_IDS), count }),
]);

export const hostEvent = z.strictObject({
  id: z.string(),
  startedAt: count,
  until: count,
  types: z.array(z.string()),
  species: z.array(z.strictObject(formRef)),
  shinyFactor: z.int().min(1),
  coinFactor: z.int().min(1),
});

const hostDeed: z.ZodType<HostDeed> = z.union([
  z.strictObject({ kind: z.enum(['gave', 'took-back']), prize }),
  z.strictObject({ kind: z.literal('banned'), until: count.nullable() }),
  z.strictObject({
    kind: z.literal('started-event'),
    until: count,
    event: hostEvent.optional(),
    replaced: hostEvent.optional(),
  }),
  z.strictObject({ kind: z.literal('ended-event'), event: hostEvent.optional() }),
  z.strictObject({ kind: z.enum(['unbanned', 'mended-bans']) }),
]);

const modDeed: z.ZodType<ModDeed> = z.union([
  z.strictObject({ kind: z.enum(['marked', 'unmarked']), mark: z.enum(MARKS) }),
  z.strictObject({ kind: z.literal('changed-filter'), added: count, removed: count }),
  z.strictObject({ kind: z.literal('featured-type'), ...featuredType.shape, replaced: z.string().optional() }),
  z.strictObject({ kind: z.literal('chose-log-channel'), channelId: z.string().nullable() }),
  z.strictObject({ kind: z.enum(['removed-tombstone', 'ended-feature', 'mended-moderation']) }),
]);

const person = z.strictObject(guest).nullable();

/** By scope: `host`, or a server's id. Newest first. */
export const actionLogs: RecordKind<Action[]> = {
  name: 'actions',
  owner: 'server',
  playerText: [],
  whenDeleted: {
    without(log, trainerId) {
      for (const action of log) removeTrainer(action, trainerId);
      return log;
    },
  },
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.array(
    z.strictObject({
      id: z.string(),
      at: count,
      by: person,
      to: person.optional(),
      deed: z.union([hostDeed, modDeed]),
      note: z.string().optional(),
    }),
  ),
};

/** By trainer: the scopes whose logs have named them, which is how an export or a deletion finds those. */
export const actionScopes: RecordKind<string[]> = {
  name: 'action-scopes',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'skip',
  whenRestored: { repair: union },
  schema: z.array(z.string()),
};
