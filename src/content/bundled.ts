import { z } from 'zod';
import { strongAgainst } from '../engine/battle/classic-rules.ts';
import type { Gym, TypeChart } from '../engine/battle/gym-rules.ts';
import { LEADERS_IN_A_LEAGUE, type League, leagueOf } from '../engine/battle/league.ts';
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
    strong: strongAgainst(one.types[0]),
    ...one,
  })),
);

export const typeChart: TypeChart = readData(
  'type-chart.json',
  z.object({ chart: z.record(z.string(), z.record(z.string(), z.number())) }),
).chart;

const member = z.tuple([z.int(), z.int().min(1)]).transform(([number, cp]) => {
  const known = bundledCatalog.byNumber.get(number);
  if (!known) throw new Error(`leagues.json names the unknown species ${number}`);
  return { species: known, cp };
});

const gym = z.object({
  id: z.string(),
  emoji: z.string(),
  type: z.string(),
  candy: z.int(),
  team: z.array(member).min(1).max(5),
});
const league = z.object({ region: z.string(), gyms: z.array(gym).length(LEADERS_IN_A_LEAGUE) });
const listed = readData('leagues.json', z.tuple([league], league));

/** A trainer's `badges` counts this one's. Its leaders bring their own Pokémon, whatever an owner's file lists. */
export const firstLeague: League = leagueOf(listed[0], 0);

/** Saves name a leader by its place in the file, so a new league goes at the end. */
export const leagues: League[] = [firstLeague, ...listed.slice(1).map((one, at) => leagueOf(one, at + 1))];

export const gyms: Gym[] = firstLeague.leaders;
