// Format 1 saved the trail's default names in English. These lists recognise them in an old save, and give an export
// its vehicle's type. They must not follow later changes to the messages.
import { z } from 'zod';

export const FORMAT_1_NAMES: Record<string, { vehicle: string; people: string[] }> = {
  oregon: {
    vehicle: 'wagon',
    people: [
      'Abigail',
      'Silas',
      'Prudence',
      'Ezra',
      'Hattie',
      'Amos',
      'Clementine',
      'Jethro',
      'Mercy',
      'Obadiah',
      'Louisa',
      'Caleb',
      'Tabitha',
      'Virgil',
      'Eliza',
      'Enoch',
      'Nell',
      'Thaddeus',
    ],
  },
  pokemon: {
    vehicle: 'caravan',
    people: [
      'Hiker Dov',
      'Lass Wren',
      'Camper Otis',
      'Picnicker Bea',
      'Fisher Lou',
      'Ranger Ines',
      'Sailor Kip',
      'Painter Uma',
      'Juggler Finn',
      'Breeder Mae',
      'Biker Gus',
      'Skier Noor',
      'Artist Remy',
      'Scout Ida',
      'Tamer Cole',
      'Medium Yuna',
    ],
  },
};

/** What a trainer is called whose Discord name has no visible character. */
export const FORMAT_1_UNNAMED = 'Trainer';

export const unlessDefault = (name: string): string | null => (name === FORMAT_1_UNNAMED ? null : name);

export function withoutDefaultTombstoneNames(older: unknown): unknown {
  const stones = z.array(z.looseObject({ name: z.string() })).parse(older);
  return stones.map((stone) => ({ ...stone, name: unlessDefault(stone.name) }));
}

const format1 = z.looseObject({
  theme: z.string(),
  travellerNames: z.array(z.string()),
  vehicle: z.looseObject({
    party: z.array(
      z.looseObject({
        name: z.string(),
        riderId: z.string().nullable(),
        pokemon: z.looseObject({ name: z.string() }).nullable(),
      }),
    ),
  }),
});

/** Keeps only the names that players chose. A default name becomes its place in the theme's list. */
export function withoutDefaultNames(older: unknown): unknown {
  const expedition = format1.parse(older);
  const { type: _, ...vehicle } = expedition.vehicle;
  const people = FORMAT_1_NAMES[expedition.theme]?.people ?? [];
  const party = vehicle.party.map((member, position) => {
    const named = { ...member, defaultName: null };
    if (member.pokemon) return member.name === member.pokemon.name ? { ...named, name: null } : named;
    const isPlayer = position === 0 || member.riderId !== null;
    if (isPlayer || expedition.travellerNames.includes(member.name)) return named;
    const defaultName = people.indexOf(member.name);
    return defaultName < 0 ? named : { ...member, name: null, defaultName };
  });
  return { ...expedition, vehicle: { ...vehicle, party }, draft: null };
}
