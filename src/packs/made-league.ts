// The league of a region whose pack gives none. Its leaders' ids and badges depend only on the region and the place, so
// that a new species changes no more than the teams.

import { createHash } from 'node:crypto';
import type { Gym } from '../engine/battle/gym-rules.ts';
import { GYMS_IN_A_LEAGUE, type League, leagueOf } from '../engine/battle/league.ts';
import { groupBy } from '../engine/groups.ts';
import { clampCp, TEAM_SIZE } from '../engine/pokemon.ts';
import type { Species } from '../engine/species.ts';

const LADDER = [
  { emoji: '🟤', candy: 2 },
  { emoji: '🔵', candy: 3 },
  { emoji: '🟡', candy: 4 },
  { emoji: '🟢', candy: 5 },
  { emoji: '🟣', candy: 6 },
  { emoji: '🟠', candy: 7 },
  { emoji: '🔴', candy: 8 },
  { emoji: '⚪', candy: 10 },
  { emoji: '🏆', candy: 20 },
];

/** The first leader's CP is a little above what the weaker species are caught with, and the champion's needs candy. */
const FIRST_CP = 1.1;
const CHAMPION_CP = 1.3;

/** The types that most species have come first. */
function commonestTypes(pool: readonly Species[]): string[] {
  const all = pool.flatMap(({ types }) => types);
  return [...groupBy(all, (type) => type)].sort(([, a], [, b]) => b.length - a.length).map(([type]) => type);
}

/** `pool` must not be empty. */
export function madeLeague(region: string, pool: readonly Species[]): League {
  const byStrength = pool.toSorted((a, b) => a.strength - b.strength);
  const strengthAt = (share: number): number => byStrength[Math.floor(share * (pool.length - 1))]?.strength ?? 0;
  const firstCp = clampCp(strengthAt(0.25) * FIRST_CP);
  const championCp = clampCp(strengthAt(0.9) * CHAMPION_CP);
  const types = commonestTypes(pool);
  const regionId = createHash('sha256').update(region).digest('hex').slice(0, 8);

  const gyms = LADDER.map(({ emoji, candy }, place): Gym => {
    const progress = place / GYMS_IN_A_LEAGUE;
    const isChampion = place === GYMS_IN_A_LEAGUE;
    const type = (isChampion ? byStrength.at(-1)?.types[0] : types[place % types.length]) ?? '';
    const isOffType = (species: Species): number => Number(!isChampion && !species.types.includes(type));
    const gap = ({ strength }: Species): number => Math.abs(strength - strengthAt(progress));
    const members = pool.toSorted((a, b) => isOffType(a) - isOffType(b) || gap(a) - gap(b)).slice(0, TEAM_SIZE);
    const cp = clampCp(firstCp + (championCp - firstCp) * progress);
    const team = members.sort((a, b) => a.strength - b.strength).map((species) => ({ species, cp }));
    return { id: `gym-${regionId}-${place + 1}`, emoji, type, candy, team };
  });
  return leagueOf({ region, gyms });
}
