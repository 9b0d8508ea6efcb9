import type { Catalog, Region } from './species.ts';

/** The species a trainer must have caught for each region to open, in the catalog's order. */
const OPENS_AT = [0, 95, 160, 250, 320, 420, 470, 530, 590];

/** A finished region pays this for each of its species. */
export const COINS_PER_SPECIES = 5;

export interface FinishedRegion {
  region: string;
  coins: number;
}

export interface RegionGate {
  region: Region;
  opensAt: number;
  open: boolean;
}

export function regionGates(catalog: Catalog, speciesCaught: number): RegionGate[] {
  return catalog.regions.map((region, index) => {
    const opensAt = OPENS_AT[index] ?? 0;
    return { region, opensAt, open: speciesCaught >= opensAt };
  });
}

/** The region that opens at exactly this count, if one does. */
export function regionOpenedAt(catalog: Catalog, speciesCaught: number): string | null {
  return regionGates(catalog, speciesCaught).find(({ opensAt }) => opensAt === speciesCaught)?.region.name ?? null;
}
