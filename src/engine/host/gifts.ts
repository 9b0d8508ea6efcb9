import { z } from 'zod';
import { count } from '../fields.ts';
import { prizeSchema } from '../powers/host-deeds.ts';

export const GIFTS_KEPT = 100;
export const MOST_COINS_GIVEN = 100_000;
export const MOST_ITEMS_GIVEN = 100;

export const giftSchema = z.strictObject({
  /** The interaction that gave it. */
  id: z.string(),
  at: count,
  prize: prizeSchema,
  /** Set when the prize is a Pokémon. */
  pokemonId: z.string().optional(),
  /** How much of it has been taken back so far. */
  takenBack: count,
});
export type Gift = z.infer<typeof giftSchema>;

export function notTakenBack({ prize, takenBack }: Gift): number {
  const given = prize.kind === 'pokemon' ? 1 : prize.count;
  return given - takenBack;
}
