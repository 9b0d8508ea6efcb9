// Which Pokémon a spawn can be.

import { meetWild, pickSpecies } from '../catching/wild.ts';
import type { Dice } from '../dice.ts';
import { CHOICES, type Wild } from '../encounter.ts';
import type { Wilds } from '../game-rules.ts';
import type { Odds } from '../odds.ts';
import { livingIn } from '../regions.ts';
import type { Catalog, Region, Species } from '../species.ts';

/** Better than a search's at the longest streak, which counts 10 steps of rarity and multiplies shinies by 1.5. */
const SPAWN_ODDS: Odds = [{ rarity: 25, shiny: 4 }];

/** The chosen regions that the species file still lists or, failing those, the first. */
export function spawnRegionsOf({ regions }: Catalog, chosen: readonly string[]): Region[] {
  const listed = regions.filter(({ name }) => chosen.includes(name));
  return listed.length > 0 ? listed : regions.slice(0, 1);
}

/** Undefined if there are too few species to offer three numbers. `more` are the odds of whatever else is on. */
export function drawSpawn(
  dice: Dice,
  wilds: Wilds,
  regions: readonly string[],
  more: Odds,
  date: string,
): Wild | undefined {
  const pool = spawnRegionsOf(wilds.catalog, regions).flatMap((region) => livingIn(region, date));
  if (pool.length < CHOICES) return undefined;
  const odds = [...more, ...SPAWN_ODDS];
  return meetWild(dice, wilds, pickSpecies(dice, wilds, pool, 0, [], odds), 0, 0, odds);
}

export function isWorthAPing({ shiny }: Wild, { rarity }: Species): boolean {
  return shiny || rarity === 'rare' || rarity === 'legendary';
}
