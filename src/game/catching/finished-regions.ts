// A region whose every species is caught pays once, however and whenever the last of them came.
import { COINS_PER_SPECIES, type FinishedRegion, regionGates } from '../../engine/catching/regions.ts';
import { readDex } from '../collection/dex.ts';
import { earnCoins } from '../shop/coins.ts';
import type { Turn } from '../turn.ts';
import { editSearchLog } from './search-log.ts';

/** Pays for the finished regions that have not paid yet. It reads the Pokédex only if that has grown since it last did. */
export async function payFinishedRegions(turn: Turn): Promise<FinishedRegion[]> {
  const { speciesCaught } = turn.trainer;
  const withinReach = regionGates(turn.game.catalog, speciesCaught).filter(
    ({ open, region }) => open && region.species.length <= speciesCaught,
  );
  if (withinReach.length === 0) return [];
  const log = await editSearchLog(turn);
  if (log.speciesChecked === speciesCaught) return [];
  log.speciesChecked = speciesCaught;

  const dex = await readDex(turn);
  const caught = new Set(dex.filter((entry) => entry.caught).map(({ number }) => number));
  const finished: FinishedRegion[] = [];
  for (const { region } of withinReach) {
    if (log.finishedRegions.includes(region.name)) continue;
    if (!region.species.every(({ number }) => caught.has(number))) continue;
    log.finishedRegions.push(region.name);
    const { paid } = await earnCoins(turn, 'region', region.species.length * COINS_PER_SPECIES);
    finished.push({ region: region.name, coins: paid });
  }
  return finished;
}
