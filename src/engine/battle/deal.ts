import type { Dice } from '../dice.ts';
import type { Catalog } from '../species.ts';
import type { Thinking } from '../thinking.ts';
import type { Teams } from './battle.ts';
import { type Draft, drawTeams, layTable } from './draft.ts';
import { winsObviously } from './obvious.ts';
import { solverFor, UNWINNABLE } from './solver.ts';

export const MOST_DRAWS = 20;

export interface Dealt {
  teams: Teams;
  winnable: boolean;
  draws: number;
}

function* canBeWon(teams: Teams): Thinking<boolean> {
  if (winsObviously(teams)) return true;
  const solver = solverFor(teams);
  return (yield* solver.fewestRounds(solver.start)) !== UNWINNABLE;
}

/** Draws the CPU's team for a whole draft. It rolls a copy of the dice, so one draft always gets the same deal. */
export function* dealTeams(draft: Draft, catalog: Catalog): Thinking<Dealt> {
  const dice: Dice = [...draft.dice];
  const mostDraws = draft.deal === 'random' ? 1 : MOST_DRAWS;
  for (let draws = 1; ; draws++) {
    const teams = drawTeams(dice, layTable(catalog, draft.picks));
    const winnable = yield* canBeWon(teams);
    if (winnable || draws === mostDraws) return { teams, winnable, draws };
    yield;
  }
}
