// All that a trainer can spend or pass on, in one form that can be added up and compared.
import type { SearchLog } from '../../engine/catching/search-log.ts';
import type { Wallet } from '../../engine/coins/wallet.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import { ITEM_IDS, SEARCH_ITEM_IDS } from '../../engine/items.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { activeItems, type Bag, newBag } from '../../engine/shop/bag.ts';
import type { Amounts, Holdings } from '../../store/records/limits.ts';
import { editSearchLog } from '../catching/search-log.ts';
import { returnCoins } from '../coins/coins.ts';
import { addCandy, readDex } from '../collection/dex.ts';
import { shortHash } from '../hashes.ts';
import { editBag, giveItem } from '../shop/bag.ts';
import type { Turn } from '../turn.ts';

const FINGERPRINT_LENGTH = 8;

/** It tells a Pokémon in a backup from the others, and says nothing else about it. */
export function fingerprintOf({ id }: Pokemon): string {
  return shortHash(id, FINGERPRINT_LENGTH, 'base64url');
}

function aboveZero(entries: readonly (readonly [string, number])[]): Amounts {
  return Object.fromEntries(entries.filter(([, amount]) => amount > 0));
}

export function plus(some: Amounts, more: Amounts): Amounts {
  return aboveZero(Object.keys({ ...some, ...more }).map((name) => [name, (some[name] ?? 0) + (more[name] ?? 0)]));
}

/** Never less than none. */
export function minus(some: Amounts, fewer: Amounts): Amounts {
  return aboveZero(Object.entries(some).map(([name, amount]) => [name, amount - (fewer[name] ?? 0)]));
}

export function unlessEmpty(holdings: Holdings): Holdings | null {
  return holdings.pokemon.length > 0 || Object.keys(holdings.amounts).length > 0 ? holdings : null;
}

interface Stores {
  wallet: Wallet | undefined;
  bag: Bag | undefined;
  searchLog: SearchLog | undefined;
  dex: readonly DexEntry[];
}

export function amountsIn({ wallet, bag = newBag(), searchLog, dex }: Stores): Amounts {
  return aboveZero([
    ['coins', wallet?.coins ?? 0],
    ['tracking', searchLog?.tracking.points ?? 0],
    ...dex.map(({ number, candies }) => [`candy:${number}`, candies] as const),
    ...ITEM_IDS.map((id) => [`item:${id}`, bag.held[id] ?? 0] as const),
    ...activeItems(bag).map(({ id, type, searchesLeft }) => [`searches:${id}:${type ?? ''}`, searchesLeft] as const),
  ]);
}

async function addSearches(turn: Turn, amounts: Amounts): Promise<void> {
  for (const id of SEARCH_ITEM_IDS) {
    const prefix = `searches:${id}:`;
    for (const [name, searches] of Object.entries(amounts).filter(([one]) => one.startsWith(prefix))) {
      const bag = await editBag(turn);
      const left = bag.searchesLeft[id] ?? 0;
      if (id === 'lure' && left === 0) bag.lureType = name.slice(prefix.length);
      bag.searchesLeft[id] = left + searches;
    }
  }
}

/** The Pokédex must already have an entry for each candy. */
export async function addAmounts(turn: Turn, amounts: Amounts): Promise<void> {
  if (amounts.coins) await returnCoins(turn, amounts.coins);
  if (amounts.tracking) {
    const { tracking } = await editSearchLog(turn);
    tracking.points += amounts.tracking;
  }
  for (const entry of await readDex(turn)) {
    const candies = amounts[`candy:${entry.number}`];
    if (candies) await addCandy(turn, entry, candies);
  }
  for (const id of ITEM_IDS) {
    const count = amounts[`item:${id}`];
    if (count) await giveItem(turn, id, count);
  }
  await addSearches(turn, amounts);
}
