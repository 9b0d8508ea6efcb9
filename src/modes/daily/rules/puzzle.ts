import { z } from 'zod';
import { type Battle, teamsSchema } from '../../../engine/battle/battle.ts';
import { drawTeams, layTable } from '../../../engine/battle/draft.ts';
import { winsObviously } from '../../../engine/battle/obvious.ts';
import { solverFor, UNWINNABLE } from '../../../engine/battle/solver.ts';
import type { Dice } from '../../../engine/dice.ts';
import { count } from '../../../engine/fields.ts';
import type { GameRules } from '../../../engine/game-rules.ts';
import type { Catalog } from '../../../engine/species.ts';
import type { Thinking } from '../../../engine/thinking.ts';

export const puzzleSchema = z.strictObject({ day: count, teams: teamsSchema, par: count });
export type Puzzle = z.infer<typeof puzzleSchema>;

const DRAWS_BEFORE_GIVING_UP = 150;

/** Null when the species allow no such puzzle, as when they have no types. */
export function* composePuzzle(dice: Dice, catalog: Catalog, day: number): Thinking<Puzzle | null> {
  for (let draw = 0; draw < DRAWS_BEFORE_GIVING_UP; draw++) {
    yield;
    const teams = drawTeams(dice, layTable(catalog, []));
    if (winsObviously(teams)) continue;
    const solver = solverFor(teams);
    const par = yield* solver.fewestRounds(solver.start);
    if (par !== UNWINNABLE) return { day, teams, par };
  }
  return null;
}

export function dailyCoins({ rewards }: GameRules, { phase, rounds }: Battle, par: number): number {
  if (phase === 'lost') return rewards.puzzle.loss;
  if (phase !== 'won') return 0;
  return rounds === par ? rewards.puzzle.par : rewards.puzzle.win;
}
