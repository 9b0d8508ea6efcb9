import { z } from 'zod';
import { count, formRef } from '../../../engine/fields.ts';

export const FULL_HEALTH = 10;

/** A copy of one of the trainer's Pokémon, so that nothing in the box affects the trail, nor the trail the box. */
const companionSchema = z.strictObject({
  ...formRef,
  types: z.array(z.string()),
  sprite: z.string().nullable(),
  shiny: z.boolean(),
});

export const personSchema = z.strictObject({
  /** A player's name, or one that a player chose. Without it, a companion goes by its species. */
  name: z.string().nullable(),
  /** For a traveller whom nobody has named: a place in the theme's list of people. */
  defaultName: count.nullable(),
  health: count.max(FULL_HEALTH),
  /** An illness costs health on every move, until rest or medicine cures it. */
  ill: z.boolean(),
  /** Set for another player who pressed Join. */
  riderId: z.string().nullable(),
  pokemon: companionSchema.nullable(),
});
export type Person = z.infer<typeof personSchema>;

export function newPerson(
  name: string | null,
  role: Partial<Pick<Person, 'defaultName' | 'riderId' | 'pokemon'>> = {},
): Person {
  return { name, defaultName: null, health: FULL_HEALTH, ill: false, riderId: null, pokemon: null, ...role };
}

/** A companion who is not alive has only fainted. */
export const isAlive = (person: Person): boolean => person.health > 0;

/** Heals or hurts, within range. The dead stay dead. */
export function changeHealth(person: Person, change: number): void {
  if (!isAlive(person)) return;
  person.health = Math.max(0, Math.min(FULL_HEALTH, person.health + change));
  if (!isAlive(person)) person.ill = false;
}
