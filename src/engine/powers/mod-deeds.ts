import { z } from 'zod';
import { count } from '../fields.ts';
import { featuredTypeSchema, MEMBER_MARKS } from '../moderation.ts';

export const modDeedSchema = z.union([
  z.strictObject({ kind: z.enum(['marked', 'unmarked']), mark: z.enum(MEMBER_MARKS) }),
  z.strictObject({ kind: z.literal('changed-filter'), added: count, removed: count }),
  z.strictObject({ kind: z.literal('featured-type'), ...featuredTypeSchema.shape, replaced: z.string().optional() }),
  z.strictObject({ kind: z.literal('chose-log-channel'), channelId: z.string().nullable() }),
  z.strictObject({ kind: z.enum(['removed-tombstone', 'ended-feature', 'mended-moderation']) }),
]);
export type ModDeed = z.infer<typeof modDeedSchema>;
