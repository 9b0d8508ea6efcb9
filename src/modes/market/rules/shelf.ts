// A shelf holds the offers of one species or form, shiny or not, that end in the same week. It is a B-tree of small pages, so
// that the cheapest offers, or the place for a new one, are a few reads away however many there are.
import type { SpeciesId } from '../../../engine/species.ts';

const MOST_OFFERS = 8;
const MOST_SECTIONS = 12;

export interface Shelf {
  week: number;
  species: SpeciesId;
  shiny: boolean;
}

/** What decides a listing's place on its shelf. `id` is the listing's. */
export interface Rank {
  price: number;
  cp: number;
  id: string;
}

export interface Offer extends Rank {
  /** The seller's alias, which is never shown. */
  seller: string;
}

/** Points to a page, with the rank of the first offer under it and how many there are. */
export interface Section extends Rank {
  count: number;
  page: string;
}

export type ShelfPage = { offers: Offer[] } | { sections: Section[] };

/** The cheapest come first, and the strongest among those of one price. */
export function compareRanks(a: Rank, b: Rank): number {
  if (a.price !== b.price) return a.price - b.price;
  if (a.cp !== b.cp) return b.cp - a.cp;
  if (a.id === b.id) return 0;
  return a.id < b.id ? -1 : 1;
}

/** The position of the section that holds this rank, or would hold it. */
export function sectionFor(sections: readonly Section[], rank: Rank): number {
  const last = sections.findLastIndex((section) => compareRanks(section, rank) <= 0);
  return Math.max(0, last);
}

/** Undefined for an empty page. */
export function firstOn(page: ShelfPage): Rank | undefined {
  const [first] = 'offers' in page ? page.offers : page.sections;
  return first && { price: first.price, cp: first.cp, id: first.id };
}

export function countOn(page: ShelfPage): number {
  if ('offers' in page) return page.offers.length;
  return page.sections.reduce((total, { count }) => total + count, 0);
}

export function isOverfull(page: ShelfPage): boolean {
  return 'offers' in page ? page.offers.length > MOST_OFFERS : page.sections.length > MOST_SECTIONS;
}

export function halvesOf(page: ShelfPage): [ShelfPage, ShelfPage] {
  if ('offers' in page) {
    const middle = MOST_OFFERS / 2;
    return [{ offers: page.offers.slice(0, middle) }, { offers: page.offers.slice(middle) }];
  }
  const middle = MOST_SECTIONS / 2;
  return [{ sections: page.sections.slice(0, middle) }, { sections: page.sections.slice(middle) }];
}
