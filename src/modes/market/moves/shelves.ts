// Keeps the shelves and the directory in step with the stalls, in the same commit. A change rewrites one path of pages.

import { idOf, parseId } from '../../../engine/species.ts';
import type { Turn } from '../../../game/turn.ts';
import { directoryPages, shelfPages } from '../records.ts';
import { directoryPageOf, newDirectoryPage, setSupply } from '../rules/directory.ts';
import {
  compareRanks,
  countOn,
  firstOn,
  halvesOf,
  isOverfull,
  type Offer,
  type Rank,
  type Section,
  type Shelf,
  type ShelfPage,
  sectionFor,
} from '../rules/shelf.ts';
import type { Listing } from '../rules/stall.ts';
import { aliasOf } from './tags.ts';

export const ROOT_PAGE = 'root';

/** An offer and the shelf that it is on, with nothing of its seller. It is all that a buyer's controls carry. */
export type ShelvedOffer = Rank & Shelf;

type Change = (offers: Offer[]) => Offer[];

export function shelfPageId({ week, species, shiny }: Shelf, page: string): string {
  return `${week}:${species}:${Number(shiny)}:${page}`;
}

export function shelfOf(pageId: string): Shelf {
  const [week, species = '', shiny] = pageId.split(':');
  return { week: Number(week), species: parseId(species), shiny: shiny === '1' };
}

export function directoryPageId({ week, species }: Shelf): string {
  return `${week}:${directoryPageOf(species)}`;
}

export function offerFor({ id, price, pokemon, lastWeek }: Listing): ShelvedOffer {
  const shelf = { week: lastWeek, species: idOf(pokemon), shiny: pokemon.shiny ?? false };
  return { ...shelf, price, cp: pokemon.cp, id };
}

/** The alias of an offer's seller. Undefined if the offer is not on its shelf. */
export async function sellerOnShelf(
  readPage: (id: string) => Promise<ShelfPage | undefined>,
  offer: ShelvedOffer,
  name = ROOT_PAGE,
): Promise<string | undefined> {
  const page = await readPage(shelfPageId(offer, name));
  if (!page) return undefined;
  if ('offers' in page) return page.offers.find((other) => compareRanks(other, offer) === 0)?.seller;
  const section = page.sections[sectionFor(page.sections, offer)];
  return section && sellerOnShelf(readPage, offer, section.page);
}

/** Saves a page, as two if it is overfull and as none if it is empty. Gives the sections that point to what it saved. */
function savePage(turn: Turn, shelf: Shelf, name: string, page: ShelfPage): Section[] {
  if (isOverfull(page)) {
    const [cheaper, dearer] = halvesOf(page);
    return [...savePage(turn, shelf, name, cheaper), ...savePage(turn, shelf, turn.game.newId(), dearer)];
  }
  const first = firstOn(page);
  if (!first) {
    turn.tx.delete(shelfPages, shelfPageId(shelf, name));
    return [];
  }
  turn.tx.set(shelfPages, shelfPageId(shelf, name), page);
  return [{ ...first, count: countOn(page), page: name }];
}

/** Changes the offers around this one. It saves the pages below the named one, and gives that one for its caller to save. */
async function changedPage(turn: Turn, offer: ShelvedOffer, name: string, change: Change): Promise<ShelfPage> {
  const page = (await turn.tx.get(shelfPages, shelfPageId(offer, name))) ?? { offers: [] };
  if ('offers' in page) return { offers: change(page.offers) };
  const at = sectionFor(page.sections, offer);
  const section = page.sections[at];
  if (!section) return { offers: change([]) };
  const below = await changedPage(turn, offer, section.page, change);
  return { sections: page.sections.toSpliced(at, 1, ...savePage(turn, offer, section.page, below)) };
}

async function updateDirectory({ tx }: Turn, shelf: Shelf, root: ShelfPage): Promise<void> {
  const id = directoryPageId(shelf);
  const page = await tx.edit(directoryPages, id, newDirectoryPage);
  setSupply(page, shelf, { count: countOn(root), lowestPrice: firstOn(root)?.price ?? 0 });
  if (page.counts.every((count) => count === 0)) tx.delete(directoryPages, id);
}

async function changeShelf(turn: Turn, offer: ShelvedOffer, change: Change): Promise<void> {
  let root = await changedPage(turn, offer, ROOT_PAGE, change);
  if (isOverfull(root)) root = { sections: savePage(turn, offer, turn.game.newId(), root) };
  savePage(turn, offer, ROOT_PAGE, root);
  await updateDirectory(turn, offer, root);
}

function without(offers: Offer[], rank: Rank): Offer[] {
  return offers.filter((other) => compareRanks(other, rank) !== 0);
}

/** It writes nothing if the offer is on its shelf already. */
export async function shelve(turn: Turn, offer: ShelvedOffer): Promise<void> {
  const { price, cp, id } = offer;
  const seller = await aliasOf(turn);
  await changeShelf(turn, offer, (offers) => [...without(offers, offer), { price, cp, id, seller }].sort(compareRanks));
}

export function unshelve(turn: Turn, offer: ShelvedOffer): Promise<void> {
  return changeShelf(turn, offer, (offers) => without(offers, offer));
}
