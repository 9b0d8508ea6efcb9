import { z } from 'zod';
import { bestTeam } from '../collection/filter.ts';
import { count } from '../fields.ts';
import type { Pokemon } from '../pokemon.ts';
import { type Catalog, type SpeciesRef, speciesOf } from '../species.ts';
import { fighterSchema } from './fighter.ts';
import type { Gym } from './gym-rules.ts';

export const GYMS_IN_A_LEAGUE = 8;
/** The champion comes after the gyms. */
export const LEADERS_IN_A_LEAGUE = GYMS_IN_A_LEAGUE + 1;

/** A gym, and where it stands in its league. */
export interface Leader extends Gym {
  region: string;
  /** How many of its league's leaders must be beaten before it. */
  place: number;
  isChampion: boolean;
}

export interface League {
  region: string;
  leaders: Leader[];
}

/** The team that first beat a league's champion. */
const hallEntrySchema = z.strictObject({
  /** The id of that battle. */
  id: z.string(),
  region: z.string(),
  at: count,
  team: z.array(fighterSchema),
  postedAt: count,
});
export type HallEntry = z.infer<typeof hallEntrySchema>;

export const leagueProgressSchema = z.strictObject({
  /** How many leaders are beaten, by region. The first league's count is the trainer's own `badges`. */
  badges: z.record(z.string(), count),
  /** Oldest first, and at most one for each league. */
  hall: z.array(hallEntrySchema),
});
export type LeagueProgress = z.infer<typeof leagueProgressSchema>;

export function newLeagueProgress(): LeagueProgress {
  return { badges: {}, hall: [] };
}

export function leagueOf({ region, gyms }: { region: string; gyms: Gym[] }): League {
  const leaders = gyms.map((gym, place) => ({
    ...gym,
    region,
    place,
    isChampion: place === GYMS_IN_A_LEAGUE,
  }));
  return { region, leaders };
}

/** An owner's species file has none of the leagues' regions. */
export function hasRegion({ regions }: Catalog, region: string): boolean {
  return regions.some(({ name }) => name === region);
}

/** Those who may fight in a region's league. That is everybody when the species in play have no such region. */
export function admitted<One extends SpeciesRef>(catalog: Catalog, region: string, all: readonly One[]): One[] {
  if (!hasRegion(catalog, region)) return [...all];
  return all.filter((one) => speciesOf(catalog, one).region === region);
}

/** The trainer's usual team, in which the strongest of `eligible` stand in for members who are not among them. */
export function leagueTeam(usual: readonly Pokemon[], eligible: readonly Pokemon[]): Pokemon[] {
  const usualIds = new Set(usual.map(({ id }) => id));
  const eligibleMembers = new Set(eligible.filter(({ id }) => usualIds.has(id)).map(({ id }) => id));
  const staying = usual.filter(({ id }) => eligibleMembers.has(id));
  const standIns = bestTeam(eligible).filter(({ id }) => !usualIds.has(id));
  return [...staying, ...standIns].slice(0, usual.length);
}
