import type { Wilds } from './game-rules.ts';
import type { Region } from './species.ts';

export interface FinishedRegion {
  region: string;
  coins: number;
}

export interface RegionGate {
  region: Region;
  opensAt: number;
  open: boolean;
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
