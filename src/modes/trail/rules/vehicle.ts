import { z } from 'zod';
import { count } from '../../../engine/fields.ts';
import type { Good } from './goods.ts';
import { inventorySchema, newInventory } from './inventory.ts';
import { cellSchema, START } from './map.ts';
import { addLeader, addMember, LARGEST_PARTY, type Party, sizeOf, USUAL_PARTY } from './party.ts';
import { newPerson, personSchema } from './person.ts';
import { defaultNameAt, type Theme } from './theme.ts';

/** Its type, a wagon or a caravan, is the theme's. */
export const vehicleSchema = z.strictObject({
  /** What the player called it. */
  name: z.string().nullable(),
  party: z.array(personSchema).min(1).max(LARGEST_PARTY),
  cell: cellSchema,
  inventory: inventorySchema,
  miles: count,
  days: count,
  state: z.enum(['moving', 'resting']),
});
export type Vehicle = z.infer<typeof vehicleSchema>;

const FOOD_PER_SEAT = 200;
const ROOM = { oxen: 6, parts: 4, medicine: 6, hunting: 10 };

/** `cast` is where in the theme's list of people the names begin. */
export function newVehicle(theme: Theme, size = USUAL_PARTY, cast = 0): Vehicle {
  const party: Party = [];
  addLeader(party, newPerson(null, { defaultName: defaultNameAt(theme, cast) }));
  for (let seat = 1; seat < Math.min(size, LARGEST_PARTY); seat++) {
    addMember(party, newPerson(null, { defaultName: defaultNameAt(theme, cast + seat) }));
  }
  const inventory = newInventory();
  return { name: null, party, cell: START, inventory, miles: 0, days: 0, state: 'resting' };
}

/** How much more of a good fits. */
export function roomFor({ party, inventory }: Vehicle, good: Good): number {
  const room = good === 'food' ? FOOD_PER_SEAT * sizeOf(party) : ROOM[good];
  return Math.max(0, room - inventory[good]);
}
