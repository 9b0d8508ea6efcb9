import { exactFirst, fitsTyped } from '../../content/names.ts';
import { type RegionGate, regionGates } from '../../engine/regions.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';

export function suggestRegions(visit: Visit, typed: string): Promise<RegionGate[]> {
  return play(visit, async ({ game, trainer }) => {
    const namesOf = ({ region }: RegionGate) => game.content.words.namesEverywhere('regions', region.name);
    const gates = regionGates(game.content, trainer.speciesCaught);
    const found = gates.filter((gate) => namesOf(gate).some((name) => fitsTyped(name, typed)));
    return exactFirst(found, typed, namesOf);
  });
}
