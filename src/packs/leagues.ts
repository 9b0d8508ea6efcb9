// leagues.json. A league takes the place of an earlier pack's for its region, or else follows the leagues so far.
import { z } from 'zod';
import type { Types } from '../content/content.ts';
import type { Gym } from '../engine/battle/gym-rules.ts';
import { LEADERS_IN_A_LEAGUE, type League, leagueOf } from '../engine/battle/league.ts';
import { oneLine } from '../engine/player-text.ts';
import { MAX_CP, TEAM_SIZE } from '../engine/pokemon.ts';
import { readJson } from './json.ts';
import { madeLeague } from './made-league.ts';
import type { Pack } from './pack.ts';
import { quoted, suggestion } from './problems.ts';
import type { PackSpecies } from './species.ts';
import { emoji } from './types.ts';

export const speciesReference = z.union([z.int(), z.string()], 'Give the name or the number of a species');

const title = z.string().transform(oneLine).pipe(z.string().min(1).max(32));

const gymSchema = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z][a-z0-9-]{0,23}$/, 'Give up to 24 small letters, digits or hyphens, beginning with a letter'),
  name: title.optional(),
  badge: title.optional(),
  emoji: emoji.default('🏅'),
  type: z.string(),
  candy: z.int().min(0).max(100).default(5),
  team: z
    .array(z.tuple([speciesReference, z.int().min(1).max(MAX_CP)]))
    .min(1)
    .max(TEAM_SIZE),
});

const leaguesFile = z.array(
  z.strictObject({
    region: z.string(),
    gyms: z.array(gymSchema).length(LEADERS_IN_A_LEAGUE, 'Give eight leaders, and then the champion'),
  }),
);

/** Puts the pack's leagues among those so far. */
function applyFile(
  leagues: Map<string, League>,
  { folder, isBundled }: Pack,
  species: PackSpecies,
  types: Types,
): void {
  const file = readJson(folder, 'leagues.json');
  const listed = file?.check(leaguesFile);
  if (!file || !listed) return;
  const regions = [...species.regionPacks.keys()];
  const knownTypes = [...new Set([...species.catalog.types, ...types.looks.keys()])];

  for (const [at, { region, gyms }] of listed.entries()) {
    if (!isBundled && !regions.includes(region) && !leagues.has(region)) {
      file.report([at, 'region'], `No species has the region ${quoted(region)}. ${suggestion(region, regions)}`);
    }
    if (listed.findIndex((other) => other.region === region) < at) {
      file.report([at, 'region'], `${quoted(region)} already has a league in this file. Remove one.`);
    }
    const others = [...leagues.values()].filter((league) => league.region !== region);
    const ids = new Set(others.flatMap(({ leaders }) => leaders.map(({ id }) => id)));
    const checked = gyms.map((gym, place): Gym => {
      const path = [at, 'gyms', place];
      if (ids.has(gym.id))
        file.report([...path, 'id'], `Another leader has the id ${quoted(gym.id)}. Give this one its own.`);
      ids.add(gym.id);
      if (!knownTypes.includes(gym.type)) {
        file.report([...path, 'type'], `There is no type ${quoted(gym.type)}. ${suggestion(gym.type, knownTypes)}`);
      }
      const team = gym.team.flatMap(([written, cp], slot) => {
        const found = species.find(written, () => file.placeOf([...path, 'team', slot]));
        return found ? [{ species: found, cp }] : [];
      });
      return { ...gym, team };
    });
    leagues.set(region, leagueOf({ region, gyms: checked }));
  }
}

/**
 * `packs` begins with the one that replaces the species. A pack without the file gets a league for each region that it
 * brings, if the region can fill a team. There is always a first league, however small its region.
 */
export function mergeLeagues(
  packs: readonly Pack[],
  species: PackSpecies,
  types: Types,
  gates: Record<string, number>,
): League[] {
  const { catalog, regionPacks } = species;
  const byOpening = catalog.regions.toSorted((a, b) => (gates[a.name] ?? 0) - (gates[b.name] ?? 0));
  const leagues = new Map<string, League>();
  for (const pack of packs) {
    applyFile(leagues, pack, species, types);
    const brought = pack.folder.has('leagues.json')
      ? []
      : byOpening.filter(({ name }) => regionPacks.get(name) === pack);
    for (const region of leagues.size === 0 && brought.length === 0 ? byOpening.slice(0, 1) : brought) {
      const fillsATeam = region.species.length >= TEAM_SIZE;
      if (leagues.has(region.name) || (leagues.size > 0 && !fillsATeam)) continue;
      leagues.set(region.name, madeLeague(region.name, region.species));
    }
  }
  return [...leagues.values()];
}
