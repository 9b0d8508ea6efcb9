// What items do to a search. With none at work, this reads one record and writes nothing.
import { isFeatured, type OddsChange } from '../../engine/catching/odds.ts';
import { spendSearch } from '../../engine/shop/bag.ts';
import { CHARM_FACTOR, lureOf } from '../../engine/shop/items.ts';
import type { Species } from '../../engine/species.ts';
import type { Turn } from '../turn.ts';
import { editBag } from './bag.ts';

/** Counts one new search among these species against the lure and the charm, and gives what they change in it. */
export async function spendItemOdds(turn: Turn, pool: readonly Species[]): Promise<OddsChange[]> {
  const bag = await editBag(turn);
  const changes: OddsChange[] = [];
  if (bag.lureType !== null) {
    const featured = lureOf(bag.lureType);
    const livesHere = pool.some((species) => isFeatured(featured, species));
    const isLuring = spendSearch(bag, 'lure', livesHere);
    if (isLuring) changes.push({ featured });
  }
  const isCharmed = spendSearch(bag, 'charm', true);
  if (isCharmed) changes.push({ shiny: CHARM_FACTOR });
  return changes;
}
