import { nameKey } from '../../content/names.ts';
import { type RegionGate, regionGates } from '../../engine/regions.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';

export function suggestRegions(visit: Visit, typed: string): Promise<RegionGate[]> {
  return play(visit, async ({ game, trainer }) =>
    regionGates(game.content, trainer.speciesCaught).filter(({ region }) =>
      game.content.words.namesEverywhere('regions', region.name).some((name) => nameKey(name).includes(nameKey(typed))),
    ),
  );
}
