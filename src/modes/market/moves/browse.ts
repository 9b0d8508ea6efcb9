// Browsing has two levels: the species on sale, from the directory, and one species' offers, from its shelves.

import { idOf, type Species, type SpeciesId, speciesInPlay } from '../../../engine/species.ts';
import { coinsOf } from '../../../game/coins/coins.ts';
import { readDex, readEntry } from '../../../game/collection/dex.ts';
import type { Game, Visit } from '../../../game/game.ts';
import { mapPage, type Page, pageOf } from '../../../game/paging.ts';
import { play } from '../../../game/play.ts';
import type { Turn } from '../../../game/turn.ts';
import type { Rank } from '../rules/shelf.ts';
import { recentPrices } from './prices.ts';
import type { ShelvedOffer } from './shelves.ts';
import { collectNews, editStall, type StallNews, type StallView } from './stall.ts';
import { offersOf, readSupplies, type SpeciesSupply } from './supply.ts';

const PAGE_SIZE = 6;

/** A filter that is null lets everything through. */
export interface MarketQuery {
  species: SpeciesId | null;
  type: string | null;
  shiny: boolean | null;
  /** True for species that the trainer has never caught, and false for those that they have. */
  missing: boolean | null;
  maxPrice: number | null;
  /** The page of the list of species. */
  page: number;
  /** In one species' offers, the last one of the page before. */
  after: Rank | null;
}

interface Shopper {
  query: MarketQuery;
  coins: number;
  news: StallNews;
  /** The types in play. */
  types: string[];
}

export interface SpeciesListView extends Shopper {
  kind: 'species-list';
  list: Page<SpeciesSupply & { isNew: boolean }>;
}

export interface OfferListView extends Shopper {
  kind: 'offer-list';
  species: Species;
  isNew: boolean;
  offers: (ShelvedOffer & { isOwn: boolean })[];
  hasMore: boolean;
  recentPrices: number[];
}

export type MarketView = SpeciesListView | OfferListView | StallView;

function fitsSpecies({ type, missing }: MarketQuery, species: Species, isNew: boolean): boolean {
  if (type !== null && !species.types.includes(type)) return false;
  return missing === null || missing === isNew;
}

function fitsPrice({ maxPrice }: MarketQuery, price: number): boolean {
  return maxPrice === null || price <= maxPrice;
}

async function arrive(turn: Turn, query: MarketQuery): Promise<Shopper> {
  return { query, news: await collectNews(turn), coins: await coinsOf(turn), types: turn.game.catalog.types };
}

async function listSpecies(visit: Visit, query: MarketQuery): Promise<SpeciesListView> {
  const { game } = visit;
  const { shopper, dex } = await play(visit, async (turn) => ({
    shopper: await arrive(turn, query),
    dex: await readDex(turn),
  }));
  const caught = new Set(dex.filter((entry) => entry.caught).map(({ number }) => number));
  const wanted = game.catalog.withForms.filter((species) => fitsSpecies(query, species, !caught.has(species.number)));
  const supplies = await readSupplies(game, wanted, query.shiny);
  const affordable = supplies.filter(({ lowestPrice }) => fitsPrice(query, lowestPrice));
  affordable.sort((a, b) => a.lowestPrice - b.lowestPrice);
  const list = mapPage(pageOf(affordable, query.page, PAGE_SIZE), (one) => ({
    ...one,
    isNew: !caught.has(one.species.number),
  }));
  return { kind: 'species-list', ...shopper, query: { ...query, species: null, page: list.page }, list };
}

/** A page of offers, and one more if there is a next page. */
async function readOffers(game: Game, species: Species, query: MarketQuery): Promise<ShelvedOffer[]> {
  const offers = await offersOf(game, idOf(species), query, PAGE_SIZE + 1);
  return offers.filter(({ price }) => fitsPrice(query, price));
}

async function listOffers(visit: Visit, query: MarketQuery, species: Species): Promise<OfferListView> {
  const { game } = visit;
  const { shopper, entry, stall } = await play(visit, async (turn) => ({
    shopper: await arrive(turn, query),
    entry: await readEntry(turn, species.number),
    stall: await editStall(turn),
  }));
  const isNew = !entry?.caught;
  const [offers, prices] = await Promise.all([
    fitsSpecies(query, species, isNew) ? readOffers(game, species, query) : [],
    recentPrices(game, idOf(species), query.shiny === true),
  ]);
  const ownIds = new Set(stall.listings.map(({ id }) => id));
  return {
    kind: 'offer-list',
    ...shopper,
    species,
    isNew,
    offers: offers.slice(0, PAGE_SIZE).map((offer) => ({ ...offer, isOwn: ownIds.has(offer.id) })),
    hasMore: offers.length > PAGE_SIZE,
    recentPrices: prices,
  };
}

export function browseMarket(visit: Visit, query: MarketQuery): Promise<MarketView> {
  const { catalog } = visit.game;
  const species = query.species === null ? undefined : speciesInPlay(catalog, query.species);
  return species ? listOffers(visit, query, species) : listSpecies(visit, query);
}
