// All that Home needs to know of a box, in a size that does not grow with it.

import { z } from 'zod';
import { count } from '../fields.ts';
import { firstOfEach } from '../groups.ts';
import { MAX_CP, type Pokemon, pokemonSchema, strongestFirst } from '../pokemon.ts';
import { type Catalog, idOf, knownSpecies, parseId, refOf, speciesOf } from '../species.ts';
import { MAX_POWER_UPS } from './growth.ts';

/** A summary names this many of each region, the strongest. */
export const STRONGEST_NAMED = 15;

/** `place` is its position in the box, which settles a tie between equals. */
const placedSchema = z.strictObject({ place: count, pokemon: pokemonSchema });
export type Placed = z.infer<typeof placedSchema>;

export const boxSummarySchema = z.strictObject({
  /** How many Pokémon of each page it covers. Any after those have arrived since. */
  covers: z.array(count),
  /** Stands for the regions that the species had when it was made. */
  regions: z.string(),
  shinies: count,
  /** By species id: how many are held, and the fewest power-ups among those that can take another. */
  held: z.record(z.string(), z.tuple([count, count])),
  /** The chosen team and the strongest of each region, in the order of the box. */
  named: z.array(placedSchema),
});
export type BoxSummary = z.infer<typeof boxSummarySchema>;

export function emptySummary(regions: string): BoxSummary {
  return { covers: [], regions, shinies: 0, held: {}, named: [] };
}

const strongerPlaced = (a: Placed, b: Placed): number => strongestFirst(a.pokemon, b.pokemon) || a.place - b.place;

function worthNaming(catalog: Catalog, team: readonly string[], candidates: readonly Placed[]): Placed[] {
  const members = candidates.filter(({ pokemon }) => team.includes(pokemon.id));
  const regionOf = ({ pokemon }: Placed): string => speciesOf(catalog, pokemon).region;
  const byRegion = firstOfEach(candidates, regionOf, strongerPlaced, STRONGEST_NAMED);
  return [...new Set(members.concat(...byRegion.values()))].sort((a, b) => a.place - b.place);
}

export function addToSummary(
  summary: BoxSummary,
  catalog: Catalog,
  team: readonly string[],
  arrivals: readonly Placed[],
): void {
  for (const { pokemon } of arrivals) {
    const id = idOf(pokemon);
    summary.held[id] ??= [0, MAX_POWER_UPS];
    const tally = summary.held[id];
    tally[0]++;
    if (pokemon.cp < MAX_CP) tally[1] = Math.min(tally[1], pokemon.powerUps ?? 0);
    if (pokemon.shiny) summary.shinies++;
  }
  summary.named = worthNaming(catalog, team, summary.named.concat(arrivals));
}

/**
 * Made-up Pokémon of a species, at most `most`, for trying out what candy can do. They can evolve just as often as the
 * held ones, and take a power-up for as little candy as any of those.
 */
export function standInsFor({ held }: BoxSummary, catalog: Catalog, id: string, most: number): Pokemon[] {
  const [count = 0, powerUps = 0] = held[id] ?? [];
  const species = knownSpecies(catalog, parseId(id));
  if (!species) return [];
  return Array.from({ length: Math.min(count, most) }, () => ({ id: '', ...refOf(species), cp: 1, at: 0, powerUps }));
}
