// The shop's front, and the items that work on searches.

import { caughtNumbers } from '../../engine/collection/pokedex.ts';
import { kept } from '../../engine/groups.ts';
import { ITEM_IDS, isSearchItem, lureOf, type SearchItemId } from '../../engine/items.ts';
import { isFeatured } from '../../engine/odds.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type ActiveItem, activate } from '../../engine/shop/bag.ts';
import { candiesIn } from '../../engine/shop/spare-candy.ts';
import { coinsOf } from '../coins/coins.ts';
import { readDex } from '../collection/dex.ts';
import type { Visit } from '../game.ts';
import { openSpecies } from '../open-species.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { consumeItem, editBag, type Offer, offerOf, readActiveItems } from './bag.ts';
import { readSpareCandy } from './professor.ts';

/** As many as one menu can list. An owner's species file may have more types. */
const MOST_LURE_TYPES = 25;

export interface ShopView {
  coins: number;
  offers: Offer[];
  active: ActiveItem[];
  spareCandies: number;
}

/** A type that lives in the trainer's open regions. */
export interface LureType {
  type: string;
  /** How many of the species that it would lure the trainer has never caught. */
  missing: number;
}

export interface ItemView {
  /** `started` follows a purchase or a use. */
  stage: 'offer' | 'started';
  offer: Offer<SearchItemId>;
  /** The same item, if it is at work already. */
  active: ActiveItem | undefined;
  /** For a lure: the types to choose from, and the chosen one. */
  types: LureType[];
  type: string | null;
}

async function stillActive(turn: Turn): Promise<ActiveItem[]> {
  const active = await readActiveItems(turn);
  return active.filter(({ searchesLeft }) => searchesLeft > 0);
}

export function openShop(visit: Visit): Promise<ShopView> {
  return play(visit, async (turn) => {
    const offers: Offer[] = [];
    for (const id of ITEM_IDS) offers.push(await offerOf(turn, id));
    return {
      coins: await coinsOf(turn),
      offers,
      active: await stillActive(turn),
      spareCandies: candiesIn(await readSpareCandy(turn)),
    };
  });
}

/** Those with the most missing species come first. */
async function lureTypes(turn: Turn): Promise<LureType[]> {
  const pool = openSpecies(turn);
  if (isRefused(pool)) return [];
  const caught = caughtNumbers(await readDex(turn));
  const missing = new Map<string, Set<number>>();
  for (const species of pool) {
    const luredBy = species.types.filter((type) => isFeatured(lureOf(type), species));
    for (const type of luredBy) {
      const numbers = kept(missing, type, () => new Set());
      if (!caught.has(species.number)) numbers.add(species.number);
    }
  }
  const types = [...missing].map(([type, numbers]) => ({ type, missing: numbers.size }));
  return types.sort((a, b) => b.missing - a.missing).slice(0, MOST_LURE_TYPES);
}

async function viewItem(turn: Turn, id: SearchItemId, wantedType: string): Promise<ItemView> {
  const active = (await stillActive(turn)).find((one) => one.id === id);
  const types = id === 'lure' ? await lureTypes(turn) : [];
  const chosen = types.find(({ type }) => type === (wantedType || active?.type));
  return { stage: 'offer', offer: await offerOf(turn, id), active, types, type: chosen?.type ?? null };
}

/** `type` is for a lure, and is empty until one is chosen. */
export async function openItem(visit: Visit, id: string, type = ''): Promise<ItemView | Refusal> {
  if (!isSearchItem(id)) return { refused: 'bad-choice' };
  return play(visit, (turn) => viewItem(turn, id, type));
}

/** Uses one from the bag, or else buys one, and puts it to work. A new lure gives its type to what is left of the last. */
export async function startItem(visit: Visit, id: string, step: number, type = ''): Promise<ItemView | Refusal> {
  if (!isSearchItem(id)) return { refused: 'bad-choice' };
  return play(visit, async (turn): Promise<ItemView | Refusal> => {
    const offered = await viewItem(turn, id, type);
    if (id === 'lure' && offered.type !== type) return { refused: 'bad-choice' };
    const refusal = await consumeItem(turn, id, step);
    if (refusal) return refusal;
    const bag = await editBag(turn);
    activate(bag, id);
    if (id === 'lure') bag.lureType = type;
    return { ...(await viewItem(turn, id, type)), stage: 'started' };
  });
}
