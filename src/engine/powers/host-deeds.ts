import { z } from 'zod';
import { count, cp, formRef } from '../fields.ts';
import { ITEM_IDS } from '../items.ts';

/** Something that a host can give. */
export const prizeSchema = z.union([
  z.strictObject({ kind: z.literal('pokemon'), ...formRef, cp, shiny: z.boolean() }),
  z.strictObject({ kind: z.literal('coins'), count }),
  z.strictObject({ kind: z.literal('item'), item: z.enum(ITEM_IDS), count }),
]);
export type Prize = z.infer<typeof prizeSchema>;

export const hostEventSchema = z.strictObject({
  id: z.string(),
  startedAt: count,
  until: count,
  types: z.array(z.string()),
  species: z.array(z.strictObject(formRef)),
  shinyFactor: z.int().min(1),
  coinFactor: z.int().min(1),
});
export type HostEvent = z.infer<typeof hostEventSchema>;

export const hostDeedSchema = z.union([
  z.strictObject({ kind: z.enum(['gave', 'took-back']), prize: prizeSchema }),
  z.strictObject({ kind: z.literal('banned'), until: count.nullable() }),
  z.strictObject({
    kind: z.literal('started-event'),
    until: count,
    /** An entry that 0.1.0 stored has none. */
    event: hostEventSchema.optional(),
    replaced: hostEventSchema.optional(),
  }),
  z.strictObject({ kind: z.literal('ended-event'), event: hostEventSchema.optional() }),
  z.strictObject({ kind: z.enum(['unbanned', 'mended-bans']) }),
]);
