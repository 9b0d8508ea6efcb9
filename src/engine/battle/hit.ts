// A hit, and the news that a fight makes. Battles and duels share them.

import { z } from 'zod';
import { count } from '../fields.ts';
import type { Fighter } from './fighter.ts';

export interface Hit {
  damage: number;
  /** Above 1 for an advantage, and below 1 for a resisted hit. */
  effect: number;
}

/** `slot` is the attacker's, and `targetSlot` is in the other team. */
export const hitEventSchema = z.strictObject({
  kind: z.literal('hit'),
  slot: count,
  targetSlot: count,
  damage: count,
  effect: z.number(),
  /** Set when it sums up several hits. `damage` is then their total. */
  times: count.optional(),
});
export type HitEvent = z.infer<typeof hitEventSchema>;

export const changeEventSchema = z.strictObject({ kind: z.enum(['faint', 'enter']), slot: count });

export type FightEvent = HitEvent | z.infer<typeof changeEventSchema>;

/** Takes the damage off the target's health, and gives the news of it. */
export function landHit(attacker: Fighter, target: Fighter, { damage, effect }: Hit): HitEvent {
  target.health = Math.max(0, target.health - damage);
  return { kind: 'hit', slot: attacker.slot, targetSlot: target.slot, damage, effect };
}
