import { searchSpecies } from '../../content/names.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { type SpeciesRef, speciesOf } from '../../engine/species.ts';
import {
  amountOffered,
  type Belongings,
  type Ending,
  endingOf,
  isOffered,
  type Offer,
  type Trade,
} from '../../engine/trade/trade.ts';
import { type Held, held, type Page, pageOf, pageOfPokemon } from '../collection/listing.ts';
import { searchBox } from '../collection/suggestions.ts';
import type { Game } from '../game.ts';
import type { Turn } from '../turn.ts';

/** A menu has 25 lines, less those that take things back, turn the page and end a search. */
const PAGE_SIZE = 15;

/** One trainer of an open trade, with their box and Pokédex, which are read once for the whole move. */
export interface Trader extends Belongings {
  turn: Turn;
}

export interface ShownOffer {
  offer: Offer;
  offered: Held[];
}

/** An offer, and the pages of its trainer's two menus. */
export interface TradeSide extends ShownOffer {
  pokemon: Page<Held>;
  candy: Page<DexEntry>;
}

export interface OpenTradeView {
  stage: 'open';
  trade: Trade;
  sides: [TradeSide, TradeSide];
  /** Set when the trade has just been opened, which is the one time that it pings. */
  invitation?: boolean;
  /** Why the press did nothing. Unlike a refusal by itself, it comes with the trade as it now stands. */
  declined?: Refusal;
}

export type TradeView =
  | OpenTradeView
  | { stage: 'completed'; sides: ShownOffer[] }
  /** It fell through, or a later trade has replaced it. The ending of a very old one is forgotten. */
  | { stage: 'over'; ending: Ending | 'forgotten' };

export interface AmountField {
  species: SpeciesRef;
  held: number;
  value: string;
}

/** What one of a trader's two forms opens with. */
export type FormView =
  | { stage: 'search-form'; trade: Trade; search: string }
  | { stage: 'amounts-form'; trade: Trade; fields: AmountField[] };

function pokemonMenu({ turn, box }: Trader, offer: Offer): Page<Held> {
  const { search, pokemonPage } = offer.menus;
  const found = search ? searchBox(turn, box, search) : box;
  const listed = offer.pokemon.length > 0 ? found.filter(({ id }) => !isOffered(offer, id)) : found;
  return pageOfPokemon(turn, listed, search ? 'cp' : 'newest', pokemonPage, PAGE_SIZE);
}

function candyMenu({ turn, dex }: Trader, offer: Offer): Page<DexEntry> {
  const { search, candyPage } = offer.menus;
  const piles = dex.filter(({ candies, number }) => candies > 0 && amountOffered(offer, number) === 0);
  return pageOf(search ? searchSpecies(piles, search, turn.language) : piles, candyPage, PAGE_SIZE, (entry) => entry);
}

function sideOf(trader: Trader, offer: Offer): TradeSide {
  const offered = offer.pokemon.map((one) => held(trader.turn, one));
  return { offer, offered, pokemon: pokemonMenu(trader, offer), candy: candyMenu(trader, offer) };
}

export function viewOpenTrade(trade: Trade, [host, invited]: [Trader, Trader]): OpenTradeView {
  return { stage: 'open', trade, sides: [sideOf(host, trade.seats[0]), sideOf(invited, trade.seats[1])] };
}

export function viewEndedTrade({ catalog }: Game, trade: Trade): TradeView {
  if (trade.state !== 'done') return { stage: 'over', ending: endingOf(trade) };
  const sides = trade.seats.map((offer) => ({
    offer,
    offered: offer.pokemon.map((one) => ({ ...one, species: speciesOf(catalog, one), onTeam: false })),
  }));
  return { stage: 'completed', sides };
}

/** What is known of an earlier trade between the two trainers of `latest`. */
export function viewEarlierTrade(latest: Trade, tradeId: string): TradeView {
  const earlier = latest.earlier?.find(({ id }) => id === tradeId);
  return { stage: 'over', ending: earlier?.ending ?? 'forgotten' };
}
