import { head, type List, listOf, moveToFront, remove, size, toArray } from '../linked-list.ts';
import type { Refusal } from '../refusal.ts';
import type { Fighter } from './fighter.ts';

export type Side = 'player' | 'cpu';

export type BattleEvent =
  | { kind: 'hit'; side: Side; name: string; target: string; damage: number; effect: number }
  | { kind: 'faint' | 'enter'; side: Side; name: string };

export const PHASES = ['fighting', 'replacing', 'won', 'lost', 'forfeited'] as const;

export interface Battle {
  id: string;
  /** Goes up with every move, so that a button drawn before it no longer counts. */
  step: number;
  /** The rounds played so far. */
  rounds: number;
  phase: (typeof PHASES)[number];
  /** The head of each list is the one fighting. */
  teams: Record<Side, List<Fighter>>;
  /** The teams as they began. With `attacks`, this replays a classic battle. */
  opening: Record<Side, Fighter[]>;
  attacks: { round: number; slot: number }[];
  cpuSwaps: number;
  /** What the last move brought about. */
  news: BattleEvent[];
}

export type Move = { kind: 'attack' } | { kind: 'swap'; slot: number } | { kind: 'forfeit' };

/** All that differs between the classic battle and a gym's. */
export interface Rules {
  /** `effect` is above 1 for an advantage and below 1 for a resisted hit. */
  hit(attacker: Fighter, target: Fighter, side: Side): { damage: number; effect: number };
  swapDrawsAttack: boolean;
  /** The slot that the CPU swaps to instead of attacking, if it wants to. */
  cpuSwap(battle: Battle): number | undefined;
}

export function startBattle(id: string, player: readonly Fighter[], cpu: readonly Fighter[]): Battle {
  const copy = (team: readonly Fighter[]): Fighter[] => team.map((fighter) => ({ ...fighter }));
  return {
    id,
    step: 0,
    rounds: 0,
    phase: 'fighting',
    teams: { player: listOf(copy(player)), cpu: listOf(copy(cpu)) },
    opening: { player: copy(player), cpu: copy(cpu) },
    attacks: [],
    cpuSwaps: 0,
    news: [],
  };
}

export function isOver({ phase }: Battle): boolean {
  return phase !== 'fighting' && phase !== 'replacing';
}

export function legalMoves(battle: Battle): Move[] {
  if (isOver(battle)) return [];
  const swaps = toArray(battle.teams.player).map(({ slot }): Move => ({ kind: 'swap', slot }));
  return [...(battle.phase === 'fighting' ? [{ kind: 'attack' } as const] : []), ...swaps, { kind: 'forfeit' }];
}

export function makeMove(battle: Battle, move: Move, rules: Rules): Refusal | undefined {
  const slotOf = (one: Move): number | null => (one.kind === 'swap' ? one.slot : null);
  if (!legalMoves(battle).some((legal) => legal.kind === move.kind && slotOf(legal) === slotOf(move))) {
    return { refused: 'bad-choice' };
  }
  battle.step++;
  battle.news = [];
  if (move.kind === 'forfeit') battle.phase = 'forfeited';
  else if (move.kind === 'swap') swap(battle, move.slot, rules);
  else attack(battle, rules);
  return undefined;
}

function swap(battle: Battle, slot: number, rules: Rules): void {
  const free = battle.phase === 'replacing';
  battle.phase = 'fighting';
  bringIn(battle, 'player', slot);
  if (free) return;
  battle.rounds++;
  if (rules.swapDrawsAttack) cpuTurn(battle, rules);
}

function attack(battle: Battle, rules: Rules): void {
  battle.attacks.push({ round: ++battle.rounds, slot: front(battle, 'player').slot });
  if (!strike(battle, 'player', 'cpu', rules)) cpuTurn(battle, rules);
  else if (head(battle.teams.cpu)) bringIn(battle, 'cpu', front(battle, 'cpu').slot);
  else battle.phase = 'won';
}

function cpuTurn(battle: Battle, rules: Rules): void {
  const slot = rules.cpuSwap(battle);
  if (slot !== undefined) {
    battle.cpuSwaps++;
    bringIn(battle, 'cpu', slot);
  } else if (strike(battle, 'cpu', 'player', rules)) {
    const left = size(battle.teams.player);
    if (left === 1) bringIn(battle, 'player', front(battle, 'player').slot);
    else battle.phase = left === 0 ? 'lost' : 'replacing';
  }
}

/** Says whether the target fainted. */
function strike(battle: Battle, side: Side, other: Side, rules: Rules): boolean {
  const [attacker, target] = [front(battle, side), front(battle, other)];
  const hit = rules.hit(attacker, target, side);
  target.health = Math.max(0, target.health - hit.damage);
  battle.news.push({ kind: 'hit', side, name: attacker.name, target: target.name, ...hit });
  if (target.health > 0) return false;
  remove(battle.teams[other], (fighter) => fighter === target);
  battle.news.push({ kind: 'faint', side: other, name: target.name });
  return true;
}

function bringIn(battle: Battle, side: Side, slot: number): void {
  moveToFront(battle.teams[side], (fighter) => fighter.slot === slot);
  battle.news.push({ kind: 'enter', side, name: front(battle, side).name });
}

export function front(battle: Battle, side: Side): Fighter {
  const fighter = head(battle.teams[side]);
  if (!fighter) throw new Error(`The ${side} has nobody left to fight`);
  return fighter;
}
