import type { Dice } from '../dice.ts';
import { toArray } from '../linked-list.ts';
import type { Catalog } from '../species.ts';
import type { Thinking } from '../thinking.ts';
import { type Battle, type BattleAction, front, isOver, startBattle, type Teams, takeAction } from './battle.ts';
import { classicRules, hasAdvantage } from './classic-rules.ts';
import { drawTeams, layTable } from './draft.ts';
import type { Fighter } from './fighter.ts';
import { solverFor, UNWINNABLE } from './solver.ts';

export interface Puzzle {
  day: number;
  teams: Teams;
  par: number;
}

const DRAWS_BEFORE_GIVING_UP = 150;

/** How a player who goes by types alone rates a fighter against the CPU's head. */
type Strategy = (own: Fighter, foe: Fighter) => number;

const STRATEGIES: Strategy[] = [
  () => 0,
  (own, foe) => Number(hasAdvantage(own, foe)),
  (own, foe) => 2 * Number(hasAdvantage(own, foe)) - Number(hasAdvantage(foe, own)),
];

function obviousAction(battle: Battle, strategy: Strategy): BattleAction {
  const foe = front(battle, 'cpu');
  const best = toArray(battle.teams.player).reduce((a, b) => (strategy(b, foe) > strategy(a, foe) ? b : a));
  if (best === front(battle, 'player') && battle.phase === 'fighting') return { kind: 'attack' };
  return { kind: 'swap', slot: best.slot };
}

/** Whether only attacking, seeking the advantage, or also dodging the CPU's advantage is enough to win. */
export function winsObviously({ player, cpu }: Teams): boolean {
  return STRATEGIES.some((strategy) => {
    const battle = startBattle('', player, cpu);
    while (!isOver(battle)) takeAction(battle, obviousAction(battle, strategy), classicRules);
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
