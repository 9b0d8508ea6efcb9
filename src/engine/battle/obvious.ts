import { toArray } from '../linked-list.ts';
import { type Battle, type BattleAction, front, isOver, startBattle, type Teams, takeAction } from './battle.ts';
import { classicRules, hasAdvantage } from './classic-rules.ts';
import type { Fighter } from './fighter.ts';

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
