import type { Dice } from '../dice.ts';
import { toArray } from '../linked-list.ts';
import type { Catalog } from '../species.ts';
import { type Battle, front, isOver, type Move, makeMove, type Side, startBattle } from './battle.ts';
import { classicRules, hasAdvantage } from './classic-rules.ts';
import { drawTeams, layTable } from './draft.ts';
import type { Fighter } from './fighter.ts';
import { solverFor, type Thinking, UNWINNABLE } from './solver.ts';

export interface Puzzle {
  day: number;
  teams: Record<Side, Fighter[]>;
  par: number;
}

const DRAWS_BEFORE_GIVING_UP = 150;

/** How a player who goes by types alone rates a fighter against the CPU's head. */
type Instinct = (own: Fighter, foe: Fighter) => number;

const INSTINCTS: Instinct[] = [
  () => 0,
  (own, foe) => Number(hasAdvantage(own, foe)),
  (own, foe) => 2 * Number(hasAdvantage(own, foe)) - Number(hasAdvantage(foe, own)),
];

function obviousMove(battle: Battle, instinct: Instinct): Move {
  const foe = front(battle, 'cpu');
  const best = toArray(battle.teams.player).reduce((a, b) => (instinct(b, foe) > instinct(a, foe) ? b : a));
  return best === front(battle, 'player') && battle.phase === 'fighting'
    ? { kind: 'attack' }
    : { kind: 'swap', slot: best.slot };
}

/** Whether only attacking, seeking the advantage, or also dodging the CPU's advantage is enough to win. */
export function winsObviously({ player, cpu }: Puzzle['teams']): boolean {
  return INSTINCTS.some((instinct) => {
    const battle = startBattle('', player, cpu);
    while (!isOver(battle)) makeMove(battle, obviousMove(battle, instinct), classicRules);
    return battle.phase === 'won';
  });
}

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
