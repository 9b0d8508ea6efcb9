// The yearly calendar of featured types and families.

import type { Featured } from '../odds.ts';
import { type Catalog, evolutionsOf, type Species } from '../species.ts';

/** The share of searches that the season's Pokémon have to themselves. */
const SEASON_SHARE = 0.15;

/** A line of the calendar. It lasts from a date, written `MM-DD`, until the next line's. */
export type CalendarLine = { from: string } & ({ type: string } | { family: number });

export type Theme = { kind: 'type'; type: string } | { kind: 'family'; namesake: Species };

export interface Season {
  theme: Theme;
  featured: Featured;
  endsAt: number;
}

/** A species, with all that it evolves from or into, and their other branches. */
function familyOf(catalog: Catalog, member: Species): number[] {
  const family = new Set([member.number]);
  const links = catalog.withForms.flatMap((from) =>
    evolutionsOf(catalog, from).map((into) => [from.number, into.number]),
  );
  // A Set's loop also visits what is added while it runs.
  for (const number of family) {
    for (const relative of links.filter((link) => link.includes(number)).flat()) family.add(relative);
  }
  return [...family];
}

/** Undefined for a family that the owner's species file does not list. */
export function seasonOf(catalog: Catalog, line: CalendarLine, endsAt: number): Season | undefined {
  if ('type' in line) {
    return { theme: { kind: 'type', type: line.type }, featured: { share: SEASON_SHARE, types: [line.type] }, endsAt };
  }
  const namesake = catalog.byNumber.get(line.family);
  if (!namesake) return undefined;
  const featured = { share: SEASON_SHARE, species: familyOf(catalog, namesake) };
  return { theme: { kind: 'family', namesake }, featured, endsAt };
}
