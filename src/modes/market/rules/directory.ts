// The directory says how many offers each shelf has, and its lowest price. Each week has its own pages.
import { partsOf, type SpeciesId } from '../../../engine/species.ts';
import type { Shelf } from './shelf.ts';

const SPECIES_PER_PAGE = 50;
export const SLOTS_PER_PAGE = 2 * SPECIES_PER_PAGE;

/** It has a slot for every shelf in its range, empty or not, so it hardly grows as the market fills. */
export interface DirectoryPage {
  counts: number[];
  lowestPrices: number[];
}

/** What is on sale of something. `lowestPrice` means nothing when `count` is 0. */
export interface Supply {
  count: number;
  lowestPrice: number;
}

export function newDirectoryPage(): DirectoryPage {
  return { counts: Array(SLOTS_PER_PAGE).fill(0), lowestPrices: Array(SLOTS_PER_PAGE).fill(0) };
}

/** A form has its species' slot, on a page that it shares with other species' forms of that name. */
export function directoryPageOf(species: SpeciesId): string {
  const { number, form } = partsOf(species);
  const page = Math.floor(number / SPECIES_PER_PAGE);
  return form ? `${page}-${form}` : String(page);
}

function slotOf({ species, shiny }: Shelf): number {
  return (partsOf(species).number % SPECIES_PER_PAGE) * 2 + Number(shiny);
}

export function supplyOn(page: DirectoryPage | undefined, shelf: Shelf): Supply {
  const slot = slotOf(shelf);
  return { count: page?.counts[slot] ?? 0, lowestPrice: page?.lowestPrices[slot] ?? 0 };
}

export function setSupply(page: DirectoryPage, shelf: Shelf, { count, lowestPrice }: Supply): void {
  page.counts[slotOf(shelf)] = count;
  page.lowestPrices[slotOf(shelf)] = lowestPrice;
}

export function combinedSupply(supplies: readonly Supply[]): Supply {
  const stocked = supplies.filter(({ count }) => count > 0);
  if (stocked.length === 0) return { count: 0, lowestPrice: 0 };
  return {
    count: stocked.reduce((total, { count }) => total + count, 0),
    lowestPrice: Math.min(...stocked.map(({ lowestPrice }) => lowestPrice)),
  };
}
