// Reads what is on sale, without locks. Expired offers are on the shelves of past weeks, which are never read.

import { idOf, type Species, type SpeciesId } from '../../../engine/species.ts';
import type { Game } from '../../../game/game.ts';
import { directoryPages, shelfPages } from '../records.ts';
import { combinedSupply, type Supply, supplyOn } from '../rules/directory.ts';
import { compareRanks, type Offer, type Rank, type Shelf, sectionFor } from '../rules/shelf.ts';
import { weeksOnSale } from '../rules/stall.ts';
import { hiddenOffers, isSellerHidden } from './sellers.ts';
import { directoryPageId, ROOT_PAGE, type ShelvedOffer, shelfPageId } from './shelves.ts';

export interface SpeciesSupply extends Supply {
  species: Species;
}

/** Offers in order of price, those of hidden sellers too. */
type Offers = AsyncGenerator<Offer & Shelf>;

/** `shiny` is null for both kinds. */
function shelvesOf(species: SpeciesId, shiny: boolean | null, now: number): Shelf[] {
  const kinds = shiny === null ? [false, true] : [shiny];
  return weeksOnSale(now).flatMap((week) => kinds.map((kind) => ({ week, species, shiny: kind })));
}

function isOn(offer: ShelvedOffer, { week, species, shiny }: Shelf): boolean {
  return offer.week === week && offer.species === species && offer.shiny === shiny;
}

/** Those of these species that are on sale. */
export async function readSupplies(
  game: Game,
  wanted: readonly Species[],
  shiny: boolean | null,
): Promise<SpeciesSupply[]> {
  const now = game.now();
  const shelved = wanted.map((species) => ({ species, shelves: shelvesOf(idOf(species), shiny, now) }));
  const ids = [...new Set(shelved.flatMap(({ shelves }) => shelves.map(directoryPageId)))];
  const [pages, hidden] = await Promise.all([game.store.peekMany(directoryPages, ids), hiddenOffers(game)]);
  const pageById = new Map(ids.map((id, at) => [id, pages[at]]));
  const countedOn = (shelf: Shelf): Supply => supplyOn(pageById.get(directoryPageId(shelf)), shelf);

  async function shownSupplyOf(shelf: Shelf): Promise<Supply> {
    const supply = countedOn(shelf);
    const hiddenHere = hidden.filter((offer) => isOn(offer, shelf)).length;
    if (hiddenHere === 0 || supply.count === 0) return supply;
    const [cheapest] = await firstShown(game, offersUnder(game, shelf, ROOT_PAGE, null), 1);
    if (!cheapest) return { count: 0, lowestPrice: 0 };
    return { count: supply.count - hiddenHere, lowestPrice: cheapest.price };
  }

  const supplies: SpeciesSupply[] = [];
  for (const { species, shelves } of shelved) {
    if (shelves.every((shelf) => countedOn(shelf).count === 0)) continue;
    supplies.push({ species, ...combinedSupply(await Promise.all(shelves.map(shownSupplyOf))) });
  }
  return supplies.filter(({ count }) => count > 0);
}

/** The offers under a page that come after a rank, in order. A page is read only when its offers are asked for. */
async function* offersUnder(game: Game, shelf: Shelf, name: string, after: Rank | null): Offers {
  const page = await game.store.peek(shelfPages, shelfPageId(shelf, name));
  if (!page) return;
  if ('offers' in page) {
    const later = page.offers.filter((offer) => after === null || compareRanks(offer, after) > 0);
    for (const offer of later) yield { ...offer, ...shelf };
    return;
  }
  const first = after === null ? 0 : sectionFor(page.sections, after);
  for (const section of page.sections.slice(first)) yield* offersUnder(game, shelf, section.page, after);
}

/** Merges the offers of several shelves. */
async function* cheapestFirst(shelves: Offers[]): Offers {
  const heads: { offer: Offer & Shelf; rest: Offers }[] = [];
  async function advance(rest: Offers): Promise<void> {
    const next = await rest.next();
    if (next.done) return;
    heads.push({ offer: next.value, rest });
    heads.sort((a, b) => compareRanks(a.offer, b.offer));
  }

  await Promise.all(shelves.map(advance));
  for (let head = heads.shift(); head; head = heads.shift()) {
    yield head.offer;
    await advance(head.rest);
  }
}

/** Up to `count` offers whose sellers are not hidden. It looks up as many sellers at once as it still lacks offers. */
async function firstShown(game: Game, offers: Offers, count: number): Promise<ShelvedOffer[]> {
  const shown: ShelvedOffer[] = [];
  let unchecked: (Offer & Shelf)[] = [];
  async function check(): Promise<void> {
    const hidden = await Promise.all(unchecked.map(({ seller }) => isSellerHidden(game, seller)));
    shown.push(...unchecked.filter((_, at) => !hidden[at]).map(({ seller: _seller, ...offer }) => offer));
    unchecked = [];
  }

  for await (const offer of offers) {
    unchecked.push(offer);
    if (shown.length + unchecked.length === count) await check();
    if (shown.length === count) return shown;
  }
  await check();
  return shown;
}

/** Up to `count` of a species' offers that come after a rank, cheapest first. */
export function offersOf(
  game: Game,
  species: SpeciesId,
  { shiny, after }: { shiny: boolean | null; after: Rank | null },
  count: number,
): Promise<ShelvedOffer[]> {
  const shelves = shelvesOf(species, shiny, game.now()).map((shelf) => offersUnder(game, shelf, ROOT_PAGE, after));
  return firstShown(game, cheapestFirst(shelves), count);
}
