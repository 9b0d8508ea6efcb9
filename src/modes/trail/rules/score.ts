import { daysToWinter, PROFESSION } from './conditions.ts';
import { BASE_PRICE } from './depot.ts';
import type { Sight } from './expedition.ts';
import { GOODS } from './goods.ts';
import { progressAt } from './map.ts';
import { countAlive, sizeOf } from './party.ts';
import { FULL_HEALTH } from './person.ts';

export interface Score {
  parts: { for: 'distance' | 'survivors' | 'health' | 'time' | 'supplies'; points: number }[];
  multiplier: number;
  total: number;
}

/** Survivors and health count as shares of the party, so that a larger one scores no more. */
export function scoreOf(sight: Sight): Score {
  const { party, inventory, cell } = sight.vehicle;
  const parts: Score['parts'] = [{ for: 'distance', points: 20 * progressAt(cell) }];
  if (sight.ending?.fate === 'arrived') {
    const health = party.reduce((sum, member) => sum + member.health, 0) / FULL_HEALTH;
    const worth = GOODS.reduce((sum, good) => sum + (inventory[good] * BASE_PRICE[good]) / 100, inventory.money);
    parts.push(
      { for: 'survivors', points: Math.round((750 * countAlive(party)) / sizeOf(party)) },
      { for: 'health', points: Math.round((400 * health) / sizeOf(party)) },
      { for: 'time', points: 10 * daysToWinter(sight) },
      { for: 'supplies', points: Math.round(worth / 5) },
    );
  }
  const { multiplier } = PROFESSION[sight.profession];
  return { parts, multiplier, total: multiplier * parts.reduce((sum, { points }) => sum + points, 0) };
}

/** A lost party leaves a tombstone; one that turned back does not. */
export const isLost = ({ ending }: Sight): boolean => ending?.fate === 'perished' || ending?.fate === 'winter';
