import { z } from 'zod';
import { count, cp, formRef } from '../fields.ts';
import type { Link, List } from '../linked-list.ts';
import type { Species } from '../species.ts';

/** What it takes to name a fighter. */
export const fighterNameSchema = z.strictObject({
  /** Its place in the team at the start, which stays the same however the list is reordered. */
  slot: count,
  ...formRef,
  nickname: z.string().optional(),
});
export type FighterName = z.infer<typeof fighterNameSchema>;

/** A copy of all that a battle needs, so that neither a transfer nor a new species file can disturb it. */
export const fighterSchema = fighterNameSchema.extend({
  types: z.array(z.string()),
  strong: z.string().nullable(),
  sprite: z.string().nullable(),
  shiny: z.boolean(),
  /** Null under the classic rules, where CP plays no part. */
  cp: cp.nullable(),
  health: count,
  fullHealth: count,
});
export type Fighter = z.infer<typeof fighterSchema>;

const link: z.ZodType<Link<Fighter>, Link<Fighter>> = z.strictObject({
  value: fighterSchema,
  next: z.lazy(() => link.nullable()),
});
export const teamSchema: z.ZodType<List<Fighter>, List<Fighter>> = z.strictObject({ first: link.nullable() });

export function fighterOf(
  { number, name, form, types, strong, sprite }: Species,
  slot: number,
  health: number,
): Fighter {
  return { slot, number, name, form, types, strong, sprite, shiny: false, cp: null, health, fullHealth: health };
}
