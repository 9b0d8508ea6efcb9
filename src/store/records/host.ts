import { z } from 'zod';
import type { HostDeed, Prize } from '../../engine/host/deeds.ts';
import { ITEM_IDS } from '../../engine/shop/items.ts';
import { count, cp, speciesRef } from './fields.ts';

const prize: z.ZodType<Prize> = z.union([
  z.strictObject({ kind: z.literal('pokemon'), ...speciesRef, cp, shiny: z.boolean() }),
  z.strictObject({ kind: z.literal('coins'), count }),
  z.strictObject({ kind: z.literal('item'), item: z.enum(ITEM_IDS), count }),
]);

export const hostDeed: z.ZodType<HostDeed> = z.union([
  z.strictObject({ kind: z.enum(['gave', 'took-back']), prize }),
  z.strictObject({ kind: z.literal('banned'), until: count.nullable() }),
  z.strictObject({ kind: z.literal('started-event'), until: count }),
  z.strictObject({ kind: z.enum(['unbanned', 'ended-event']) }),
]);
