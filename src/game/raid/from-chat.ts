import { LRUCache } from 'lru-cache';
import { CHOICES } from '../../engine/catching/wild.ts';
import type { Game } from '../game.ts';
import { perGame } from '../per-game.ts';
import { beginRaid, raidSpecies, raidUnderWay } from './start.ts';
import type { RaidView } from './view.ts';

const SPAWNS_BETWEEN_RAIDS = 11;

/** By channel id: how many spawns chat has brought out since its last raid. A server's chat all reaches one process. */
const spawnCountsOf = perGame(() => new LRUCache<string, number>({ max: 50_000 }));

export function countSpawnTowardsRaid(game: Game, channelId: string): void {
  const counts = spawnCountsOf(game);
  counts.set(channelId, (counts.get(channelId) ?? 0) + 1);
}

/** Call it when chat has earned a spawn. Every so often it begins a raid instead, unless one is on there already. */
export async function raidInPlaceOfSpawn(game: Game, channelId: string): Promise<RaidView | undefined> {
  const counts = spawnCountsOf(game);
  if ((counts.get(channelId) ?? 0) < SPAWNS_BETWEEN_RAIDS) return undefined;
  counts.delete(channelId);

  const pool = raidSpecies(game);
  if (pool.length < CHOICES) return undefined;
  return game.store.transact(async (tx) => {
    const place = { game, tx, now: game.now() };
    if (await raidUnderWay(place, channelId)) return undefined;
    return beginRaid(place, channelId, pool);
  });
}
