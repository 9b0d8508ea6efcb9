import type { Wilds } from './game-rules.ts';
import type { Region, Species } from './species.ts';

export interface FinishedRegion {
  region: string;
  coins: number;
}

export interface RegionGate {
  region: Region;
  opensAt: number;
  open: boolean;
}

/** Whether a form's dates, if it has any, allow it in the wild. Yearly ones may span the new year. */
export function isInSeason({ from, until }: Species, date: string): boolean {
  const written = from ?? until;
  if (written === undefined) return true;
  const today = date.slice(-written.length);
  const hasBegun = from === undefined || today >= from;
  const hasEnded = until !== undefined && today > until;
  const spansNewYear = from !== undefined && until !== undefined && until < from;
  return spansNewYear ? hasBegun || !hasEnded : hasBegun && !hasEnded;
}

/** The species and forms that can be met in a region on a date, written `YYYY-MM-DD`. */
export function livingIn({ species, forms }: Region, date: string): Species[] {
  return [...species, ...forms.filter((form) => isInSeason(form, date))];
}

export function regionGates({ catalog, rules }: Wilds, speciesCaught: number): RegionGate[] {
  return catalog.regions.map((region) => {
    const opensAt = rules.regionGates[region.name] ?? 0;
    return { region, opensAt, open: speciesCaught >= opensAt };
  });
}

/** The region that opens at exactly this count, if one does. */
export function regionOpenedAt(wilds: Wilds, speciesCaught: number): string | null {
  return regionGates(wilds, speciesCaught).find(({ opensAt }) => opensAt === speciesCaught)?.region.name ?? null;
}

/** Whether it has no species left to catch. */
export function isComplete({ species }: Region, caught: ReadonlySet<number>): boolean {
  return species.every(({ number }) => caught.has(number));
}
