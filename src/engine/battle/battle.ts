import { head, type List, listOf, moveToFront, remove, size, toArray } from '../linked-list.ts';
import type { Refusal } from '../refusal.ts';
import type { Fighter } from './fighter.ts';
import { type FightEvent, type Hit, landHit } from './hit.ts';

export type Side = 'player' | 'cpu';

export type Teams = Record<Side, Fighter[]>;

export type BattleEvent = FightEvent & { side: Side };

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
  opening: Teams;
  attacks: { round: number; slot: number }[];
  cpuSwaps: number;
  /** What the last move brought about. */
  news: BattleEvent[];
}

export type BattleAction = { kind: 'attack' } | { kind: 'swap'; slot: number } | { kind: 'forfeit' };

/** All that differs between the classic battle and a gym's. */
export interface Rules {
  hit(attacker: Fighter, target: Fighter, side: Side): Hit;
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

export function otherSide(side: Side): Side {
  return side === 'player' ? 'cpu' : 'player';
}

export function isOver({ phase }: Battle): boolean {
  return phase !== 'fighting' && phase !== 'replacing';
}

export function legalActions(battle: Battle): BattleAction[] {
  if (isOver(battle)) return [];
  const swaps = toArray(battle.teams.player).map(({ slot }): BattleAction => ({ kind: 'swap', slot }));
  if (battle.phase === 'replacing') return [...swaps, { kind: 'forfeit' }];
  return [{ kind: 'attack' }, ...swaps, { kind: 'forfeit' }];
}

function isSameAction(one: BattleAction, other: BattleAction): boolean {
  if (one.kind === 'swap' && other.kind === 'swap') return one.slot === other.slot;
  return one.kind === other.kind;
}

export function takeAction(battle: Battle, action: BattleAction, rules: Rules): Refusal | undefined {
  if (!legalActions(battle).some((legal) => isSameAction(legal, action))) return { refused: 'bad-choice' };
  battle.step++;
  battle.news = [];
  if (action.kind === 'forfeit') battle.phase = 'forfeited';
  else if (action.kind === 'swap') swap(battle, action.slot, rules);
  else attack(battle, rules);
  return undefined;
}

/** The news that an attack would make, found by making it on a copy. */
export function previewAttack(battle: Battle, rules: Rules): BattleEvent[] {
  const { teams } = startBattle(battle.id, toArray(battle.teams.player), toArray(battle.teams.cpu));
  const copy: Battle = { ...battle, teams, attacks: [], news: [] };
  attack(copy, rules);
  return copy.news;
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
  battle.rounds++;
  battle.attacks.push({ round: battle.rounds, slot: front(battle, 'player').slot });
  const { fainted } = strike(battle, 'player', rules);
  if (!fainted) cpuTurn(battle, rules);
  else if (size(battle.teams.cpu) === 0) battle.phase = 'won';
  else bringIn(battle, 'cpu', front(battle, 'cpu').slot);
}

function cpuTurn(battle: Battle, rules: Rules): void {
  const slot = rules.cpuSwap(battle);
  if (slot !== undefined) {
    battle.cpuSwaps++;
    bringIn(battle, 'cpu', slot);
    return;
  }
  const { fainted } = strike(battle, 'cpu', rules);
  if (!fainted) return;
  const left = size(battle.teams.player);
  if (left === 0) battle.phase = 'lost';
  else if (left === 1) bringIn(battle, 'player', front(battle, 'player').slot);
  else battle.phase = 'replacing';
}

/** One side's head hits the other's, which leaves its team if it faints. */
function strike(battle: Battle, side: Side, rules: Rules): { fainted: boolean } {
  const other = otherSide(side);
  const attacker = front(battle, side);
  const target = front(battle, other);
  const event = landHit(attacker, target, rules.hit(attacker, target, side));
  battle.news.push({ ...event, side });
  if (target.health > 0) return { fainted: false };
  remove(battle.teams[other], (fighter) => fighter === target);
  battle.news.push({ kind: 'faint', slot: target.slot, side: other });
  return { fainted: true };
}

function bringIn(battle: Battle, side: Side, slot: number): void {
  moveToFront(battle.teams[side], (fighter) => fighter.slot === slot);
  battle.news.push({ kind: 'enter', slot, side });
}

export function front(battle: Battle, side: Side): Fighter {
  const fighter = head(battle.teams[side]);
  if (!fighter) throw new Error(`The ${side} has nobody left to fight`);
  return fighter;
}
