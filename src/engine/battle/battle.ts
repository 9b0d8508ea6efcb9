import { z } from 'zod';
import { count } from '../fields.ts';
import { head, listOf, moveToFront, remove, size, toArray } from '../linked-list.ts';
import type { Refusal } from '../refusal.ts';
import { type Fighter, fighterSchema, teamSchema } from './fighter.ts';
import { changeEventSchema, type FightEvent, type Hit, hitEventSchema, landHit } from './hit.ts';

const side = z.enum(['player', 'cpu']);
export type Side = z.infer<typeof side>;

export const teamsSchema = z.strictObject({ player: z.array(fighterSchema), cpu: z.array(fighterSchema) });
export type Teams = z.infer<typeof teamsSchema>;

export type BattleEvent = FightEvent & { side: Side };

export const battleSchema = z.strictObject({
  id: z.string(),
  /** Goes up with every move, so that a button drawn before it no longer counts. */
  step: count,
  /** The rounds played so far. */
  rounds: count,
  phase: z.enum(['fighting', 'replacing', 'won', 'lost', 'forfeited']),
  /** The head of each list is the one fighting. */
  teams: z.strictObject({ player: teamSchema, cpu: teamSchema }),
  /** The teams as they began. With `attacks`, this replays a classic battle. */
  opening: teamsSchema,
  attacks: z.array(z.strictObject({ round: count, slot: count })),
  cpuSwaps: count,
  /** What the last move brought about. */
  news: z.array(z.union([hitEventSchema.extend({ side }), changeEventSchema.extend({ side })])),
});
export type Battle = z.infer<typeof battleSchema>;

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
