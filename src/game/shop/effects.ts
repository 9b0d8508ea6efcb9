// What items do to a search. With none at work, this reads one record and writes nothing.

import { CHARM_FACTOR, lureOf, RADAR_FACTOR } from '../../engine/items.ts';
import { isFeatured, type OddsChange } from '../../engine/odds.ts';
import { type Bag, spendSearch } from '../../engine/shop/bag.ts';
import type { Species } from '../../engine/species.ts';
import type { Turn } from '../turn.ts';
import { editBag } from './bag.ts';

/** What is open to change in one search. An item that could change nothing waits for a later one. */
export interface SearchScope {
  /** The species to draw from. It is empty when the species is settled already. */
  pool: readonly Species[];
  drawsShiny: boolean;
  fillsMeter: boolean;
}

/** Counts one new search against the items at work, and gives what they change in it. */
export async function spendItemOdds(turn: Turn, scope: SearchScope): Promise<OddsChange[]> {
  return spendFromBag(await editBag(turn), scope);
}

/** The same on any bag, so that a forecast can use a copy. */
export function spendFromBag(bag: Bag, { pool, drawsShiny, fillsMeter }: SearchScope): OddsChange[] {
  const changes: OddsChange[] = [];
  if (bag.lureType !== null) {
    const featured = lureOf(bag.lureType);
    const livesHere = pool.some((species) => isFeatured(featured, species));
    const isLuring = spendSearch(bag, 'lure', livesHere);
    if (isLuring) changes.push({ featured });
  }
  const isCharmed = spendSearch(bag, 'charm', drawsShiny);
  if (isCharmed) changes.push({ shiny: CHARM_FACTOR });
  const isBoosted = spendSearch(bag, 'radar', fillsMeter);
  if (isBoosted) changes.push({ tracking: RADAR_FACTOR });
  return changes;
}
