import { startBattle } from '../../src/engine/battle/battle.ts';
import { classicTeam } from '../../src/engine/battle/classic-rules.ts';
import { gymFighter } from '../../src/engine/battle/gym-rules.ts';
import { catalog } from './content.ts';
import { numberFor } from './stand-ins.ts';

export const species = (number) => catalog.byNumber.get(numberFor(number));
export const classicBattle = (mine, theirs) =>
  startBattle('test', classicTeam(mine.map(species)), classicTeam(theirs.map(species)));
export const gymTeam = (numbers, cp = 1000) => numbers.map((number, slot) => gymFighter(species(number), slot, { cp }));

/** Runs the solver to its end without pausing. */
export function solved(thinking) {
  for (let slice = thinking.next(); ; slice = thinking.next()) if (slice.done) return slice.value;
}
