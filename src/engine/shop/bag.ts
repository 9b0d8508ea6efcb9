import { z } from 'zod';
import { count } from '../fields.ts';
import { ITEM_IDS, ITEM_SEARCHES, type ItemId, SEARCH_ITEM_IDS, type SearchItemId } from '../items.ts';

const countsByItem = z.partialRecord(z.enum(ITEM_IDS), count);

/** A trainer's items: those that wait to be used, and those that are at work. */
export const bagSchema = z.strictObject({
  /** Rises with each purchase, use and gift. A button carries it, so that one pressed twice acts once. */
  step: count,
  held: countsByItem,
  /** How many of each were ever used. */
  used: countsByItem,
  /** It is 0 from an item's last search until the next search, so that the last one can be told as such. */
  searchesLeft: z.partialRecord(z.enum(SEARCH_ITEM_IDS), count),
  /** The type of the latest lure. */
  lureType: z.string().nullable(),
});
export type Bag = z.infer<typeof bagSchema>;

export interface ActiveItem {
  id: SearchItemId;
  searchesLeft: number;
  /** Set for a lure. */
  type: string | null;
}

export function newBag(): Bag {
  return { step: 0, held: {}, used: {}, searchesLeft: {}, lureType: null };
}

export function countHeld(bag: Bag, id: ItemId): number {
  return bag.held[id] ?? 0;
}

export function changeHeld(bag: Bag, id: ItemId, change: number): void {
  bag.held[id] = countHeld(bag, id) + change;
  bag.step++;
}

/** Starts an item, or makes one that is at work last longer. */
export function activate(bag: Bag, id: SearchItemId): void {
  bag.searchesLeft[id] = (bag.searchesLeft[id] ?? 0) + ITEM_SEARCHES;
}

/** Those with searches left, and those that the latest search used up. */
export function activeItems(bag: Bag): ActiveItem[] {
  return SEARCH_ITEM_IDS.flatMap((id) => {
    const searchesLeft = bag.searchesLeft[id];
    return searchesLeft === undefined ? [] : [{ id, searchesLeft, type: id === 'lure' ? bag.lureType : null }];
  });
}

/** Counts one search against an item, unless it could have no effect on it. Says whether the item works on it. */
export function spendSearch(bag: Bag, id: SearchItemId, hasEffect: boolean): boolean {
  const left = bag.searchesLeft[id] ?? 0;
  if (left === 0) {
    delete bag.searchesLeft[id];
    return false;
  }
  if (hasEffect) bag.searchesLeft[id] = left - 1;
  return hasEffect;
}
