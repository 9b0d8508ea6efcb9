import { searchSpecies } from '../../content/names.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import { isOpen, type Offer, type Trade } from '../../engine/trade/trade.ts';
import { readBox } from '../collection/box.ts';
import { readDex } from '../collection/dex.ts';
import { type Held, held, type Page, pageOf, pageOfPokemon } from '../collection/listing.ts';
import { searchBox } from '../collection/suggestions.ts';
import type { Turn } from '../turn.ts';

/** A menu has 25 lines, less those that take things back, turn the page and search. */
const PAGE_SIZE = 15;

export interface TradeSide {
  offer: Offer;
  offered: Held[];
  pokemon: Page<Held>;
  candy: Page<DexEntry>;
}

export interface TradeView {
  trade: Trade;
  open: boolean;
  sides: [TradeSide, TradeSide];
  /** Set when the trade has just been opened, which is the one time that it pings. */
  invitation?: boolean;
  /** Set when a press was aimed at an earlier offer. */
  stale?: boolean;
}

async function sideOf(turn: Turn, offer: Offer, open: boolean): Promise<TradeSide> {
  const { search, pokemonPage, candyPage } = offer.menus;
  const box = (open ? await readBox(turn) : []).filter(({ id }) => !offer.pokemon.some((one) => one.id === id));
  const piles = (open ? await readDex(turn) : []).filter(
    ({ candies, number }) => candies > 0 && !offer.candy.some((pile) => pile.number === number),
  );
  return {
    offer,
    offered: offer.pokemon.map((one) => held(turn, one)),
    pokemon: pageOfPokemon(
      turn,
      search ? searchBox(turn, box, search) : box,
      search ? 'cp' : 'newest',
      pokemonPage,
      PAGE_SIZE,
    ),
    candy: pageOf(search ? searchSpecies(piles, search) : piles, candyPage, PAGE_SIZE, (entry) => entry),
  };
}

export async function viewTrade(trade: Trade, [host, invited]: [Turn, Turn]): Promise<TradeView> {
  const open = isOpen(trade, host.now);
  return {
    trade,
    open,
    sides: [await sideOf(host, trade.seats[0], open), await sideOf(invited, trade.seats[1], open)],
  };
}
