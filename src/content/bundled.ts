import { z } from 'zod';
import { strongAgainst } from '../engine/battle/classic-rules.ts';
import type { Gym, TypeChart } from '../engine/battle/gym-rules.ts';
import { type Catalog, catalogOf, RARITIES } from '../engine/species.ts';
import { readData } from './files.ts';

const species = z.object({
  number: z.int(),
  name: z.string(),
  types: z.array(z.string()).min(1).max(2),
  region: z.string(),
  strength: z.int().min(1),
  rarity: z.enum(RARITIES),
  evolutions: z.array(z.int()),
  sprite: z.string(),
});

export const bundledCatalog: Catalog = catalogOf(
  readData('species.json', z.object({ species: z.array(species) })).species.map((one) => ({
    ...one,
    strong: strongAgainst(one.types[0]),
  })),
);

export const typeChart: TypeChart = readData(
  'type-chart.json',
  z.object({ chart: z.record(z.string(), z.record(z.string(), z.number())) }),
).chart;

const member = z.tuple([z.int(), z.int().min(1)]).transform(([number, cp]) => {
  const known = bundledCatalog.byNumber.get(number);
  if (!known) throw new Error(`gyms.json names the unknown species ${number}`);
  return { species: known, cp };
});

/** Leaders bring their own Pokémon, whichever species an owner's file lists. */
export const gyms: Gym[] = readData(
  'gyms.json',
  z.array(
    z.object({
      id: z.string(),
      emoji: z.string(),
      type: z.string(),
      candy: z.int(),
      team: z.array(member).min(1).max(5),
    }),
  ),
);
