import { searchSpecies } from '../../../content/names.ts';
import type { DexEntry } from '../../../engine/collection/pokedex.ts';
import { caughtNumbers } from '../../../engine/collection/pokedex.ts';
import { otherSeat, type Seat } from '../../../engine/meeting.ts';
import type { Pokemon } from '../../../engine/pokemon.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { type SpeciesRef, speciesOf } from '../../../engine/species.ts';
import { type Held, held, pageOfPokemon } from '../../../game/collection/listing.ts';
import { searchBox } from '../../../game/collection/suggestions.ts';
import type { Game } from '../../../game/game.ts';
import { type Page, pageOf } from '../../../game/paging.ts';
import type { Turn } from '../../../game/turn.ts';
import type { AboutOffer } from '../records.ts';
import {
  amountOffered,
  type Belongings,
  type Ending,
  endingOf,
  isOffered,
  type Offer,
  type Trade,
} from '../rules/trade.ts';

/** A menu has 25 lines, less those that take things back, turn the page, and narrow or widen the list. */
const PAGE_SIZE = 15;

/** One trainer of an open trade, with their box and Pokédex, which are read once for the whole move. */
export interface Trader extends Belongings {
  turn: Turn;
}

export interface Tradable extends Held {
  /** Set if the other trainer has joined, and has never caught this species. */
  lacked?: boolean;
}

export interface ShownOffer extends AboutOffer {
  offered: Tradable[];
}

/** An offer, and the pages of its trainer's two menus, which are empty until that trainer has joined. */
export interface TradeSide extends ShownOffer {
  pokemon: Page<Tradable>;
  candy: Page<DexEntry>;
  /** The other trainer's name, once they have joined. */
  partner: string | undefined;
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

export interface CoinsField {
  held: number;
  value: string;
}

export interface AmountField extends CoinsField {
  species: SpeciesRef;
}

/** What one of a trader's two forms opens with. */
export type FormView =
  | { stage: 'search-form'; trade: Trade; search: string }
  | { stage: 'amounts-form'; trade: Trade; coins: CoinsField; candy: AmountField[] };

const NO_PAGE: Page<never> = { items: [], page: 0, pages: 1, total: 0 };

type Lacks = (pokemon: Pokemon) => boolean;

/** Nothing is told of the Pokédex of a trainer who has not joined. */
function lacksOf({ dex }: Trader, { joined }: Offer): Lacks {
  if (!joined) return () => false;
  const caught = caughtNumbers(dex);
  return ({ number }) => !caught.has(number);
}

/** Those on offer are dropped from their page, and not from the whole list, so that a choice shifts no other page. */
function pokemonMenu({ turn, box }: Trader, offer: Offer, lacks: Lacks): Page<Tradable> {
  const { search, pokemonPage, onlyLacked } = offer.menus;
  const found = search ? searchBox(turn, box, search) : box;
  const listed = onlyLacked ? found.filter(lacks) : found;
  const page = pageOfPokemon(turn, listed, search ? 'cp' : 'newest', pokemonPage, PAGE_SIZE);
  const items = page.items.filter(({ id }) => !isOffered(offer, id)).map((one) => ({ ...one, lacked: lacks(one) }));
  return { ...page, items };
}

function candyMenu({ turn, dex }: Trader, offer: Offer): Page<DexEntry> {
  const { search, candyPage } = offer.menus;
  const piles = dex.filter(({ candies, number }) => candies > 0 && amountOffered(offer, number) === 0);
  const found = search ? searchSpecies(turn.game.content.words, piles, search, turn.language) : piles;
  return pageOf(found, candyPage, PAGE_SIZE);
}

function sideOf(trade: Trade, traders: [Trader, Trader], seat: Seat): TradeSide {
  const offer = trade.seats[seat];
  const trader = traders[seat];
  const other = trade.seats[otherSeat(seat)];
  const lacks = lacksOf(traders[otherSeat(seat)], other);
  return {
    offer,
    offered: offer.pokemon.map((one) => ({ ...held(trader.turn, one), lacked: lacks(one) })),
    pokemon: offer.joined ? pokemonMenu(trader, offer, lacks) : NO_PAGE,
    candy: offer.joined ? candyMenu(trader, offer) : NO_PAGE,
    partner: other.joined ? other.name : undefined,
  };
}

export function viewOpenTrade(trade: Trade, traders: [Trader, Trader]): OpenTradeView {
  return { stage: 'open', trade, sides: [sideOf(trade, traders, 0), sideOf(trade, traders, 1)] };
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
