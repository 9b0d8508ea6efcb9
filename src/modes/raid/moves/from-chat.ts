import { dateOf } from '../../../content/seasons.ts';
import { CHOICES } from '../../../engine/encounter.ts';
import { livingIn } from '../../../engine/regions.ts';
import { spawnRegionsOf } from '../../../engine/server/spawn-odds.ts';
import type { Game } from '../../../game/game.ts';
import { raids } from '../records.ts';
import { beginRaid, raidUnderWay, spawnsSoFar } from './start.ts';
import type { RaidView } from './view.ts';

const SPAWNS_BETWEEN_RAIDS = 11;

/** Call it when chat has earned a spawn. Every so often it begins a raid instead, unless one is on there already. */
export async function raidInPlaceOfSpawn(
  game: Game,
  channelId: string,
  regions: readonly string[],
): Promise<RaidView | undefined> {
  const pool = spawnRegionsOf(game.catalog, regions).flatMap((region) => livingIn(region, dateOf(game.now())));
  if (pool.length < CHOICES) return undefined;
  return game.store.transact(async (tx) => {
    const place = { game, tx, now: game.now() };
    const last = await tx.get(raids, channelId);
    // The difference is negative if the channel's spawn record was lost, and its count began again.
    const spawnsSince = Math.abs((await spawnsSoFar(place, channelId)) - (last?.afterSpawn ?? 0));
    if (spawnsSince < SPAWNS_BETWEEN_RAIDS) return undefined;
    if (await raidUnderWay(place, channelId)) return undefined;
    return beginRaid(place, channelId, pool);
  });
}
