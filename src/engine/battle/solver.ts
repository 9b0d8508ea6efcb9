import { toArray } from '../linked-list.ts';
import type { Thinking } from '../thinking.ts';
import type { Battle, BattleAction } from './battle.ts';
import { classicRules } from './classic-rules.ts';

export const UNWINNABLE = Number.POSITIVE_INFINITY;

/** A classic battle, reduced to what decides it. */
export interface Position {
  /** The health of the player's fighters, four bits for each slot. */
  health: number;
  /** The slot in front, or {@link ANY} when the player may choose at no cost. */
  active: number;
  /** The slot of the CPU's head. The CPU never swaps, so those before it have fainted. */
  foe: number;
  foeHealth: number;
}

const ANY = 7;
const PAUSE_EVERY = 500;

export interface Solver {
  start: Position;
  /** The position after the fighter in `slot` attacks. */
  after(position: Position, slot: number): Position;
  /** The fewest rounds to a win, or {@link UNWINNABLE}. */
  fewestRounds(position: Position): Thinking<number>;
  /** The rounds to a win if the fighter in `slot` attacks next, a swap to it included. */
  roundsWith(position: Position, slot: number): Thinking<number>;
}

const healthOf = (health: number, slot: number): number => (health >> (4 * slot)) & 15;
const packHealth = (team: { slot: number; health: number }[]): number =>
  team.reduce((packed, { slot, health }) => packed | (health << (4 * slot)), 0);

export const isStanding = ({ health }: Position, slot: number): boolean => healthOf(health, slot) > 0;

function positionOf({ teams, phase, opening }: Battle): Position {
  const mine = toArray(teams.player);
  const [foe] = toArray(teams.cpu);
  return {
    health: packHealth(mine),
    active: phase === 'replacing' ? ANY : (mine[0]?.slot ?? ANY),
    foe: foe?.slot ?? opening.cpu.length,
    foeHealth: foe?.health ?? 0,
  };
}

/**
 * Two swaps in a row are never better than one, so a line of play is just the order in which fighters attack. Every
 * attack lowers the CPU's health, so positions never repeat and a memoised search is exact. It skips only attacks
 * that could not beat the best so far.
 */
export function solverFor({ player, cpu }: Battle['opening']): Solver {
  const dealt = player.map((mine) => cpu.map((theirs) => classicRules.hit(mine, theirs, 'player').damage));
  const taken = player.map((mine) => cpu.map((theirs) => classicRules.hit(theirs, mine, 'cpu').damage));
  const lightest = Math.min(...taken.flat());
  const known = new Map<number, number>();
  const keyOf = ({ health, active, foe, foeHealth }: Position): number =>
    (health << 10) | (active << 7) | (foe << 4) | foeHealth;
  const costOf = ({ active }: Position, slot: number): number => (active === slot || active === ANY ? 1 : 2);
  const settled = (position: Position): number | undefined =>
    position.foe === cpu.length ? 0 : known.get(keyOf(position));

  function after({ health, foe, foeHealth }: Position, slot: number): Position {
    const left = foeHealth - (dealt[slot]?.[foe] ?? 0);
    if (left <= 0) return { health, active: slot, foe: foe + 1, foeHealth: cpu[foe + 1]?.health ?? 0 };
    const own = healthOf(health, slot);
    const lost = Math.min(own, taken[slot]?.[foe] ?? 0);
    return { health: health - (lost << (4 * slot)), active: lost === own ? ANY : slot, foe, foeHealth: left };
  }

  /** No win takes fewer attacks than this: each foe meets whoever is left that hits it hardest. */
  function fewestAttacks({ health, foe, foeHealth }: Position): number {
    let attacks = 0;
    for (let next = foe; next < cpu.length; next++) {
      let hardest = 0;
      for (let slot = 0; slot < player.length; slot++)
        if (healthOf(health, slot) > 0) hardest = Math.max(hardest, dealt[slot]?.[next] ?? 0);
      attacks += Math.ceil((next === foe ? foeHealth : (cpu[next]?.health ?? 0)) / hardest);
    }
    let hitsToLose = 0;
    for (let slot = 0; slot < player.length; slot++) hitsToLose += Math.ceil(healthOf(health, slot) / lightest);
    // Every attack but a knockout draws a hit.
    return attacks - (cpu.length - foe) < hitsToLose ? attacks : UNWINNABLE;
  }

  function* search(position: Position): Thinking<number> {
    let best = UNWINNABLE;
    for (let slot = 0; slot < player.length; slot++) {
      if (healthOf(position.health, slot) === 0) continue;
      const cost = costOf(position, slot);
      const next = after(position, slot);
      if (cost + fewestAttacks(next) >= best) continue;
      const rest = settled(next) ?? (yield* search(next));
      best = Math.min(best, cost + rest);
    }
    known.set(keyOf(position), best);
    if (known.size % PAUSE_EVERY === 0) yield;
    return best;
  }

  function* fewestRounds(position: Position): Thinking<number> {
    return settled(position) ?? (yield* search(position));
  }

  function* roundsWith(position: Position, slot: number): Thinking<number> {
    return costOf(position, slot) + (yield* fewestRounds(after(position, slot)));
  }

  const start = { health: packHealth(player), active: 0, foe: 0, foeHealth: cpu[0]?.health ?? 0 };
  return { start, after, fewestRounds, roundsWith };
}

export interface Hint {
  action: BattleAction;
  /** The rounds still to play if every move is the best. */
  rounds: number;
}

/** The first move of a shortest win, or null when there is no win left. */
export function* bestAction(battle: Battle): Thinking<Hint | null> {
  const solver = solverFor(battle.opening);
  const position = positionOf(battle);
  let best: Hint | null = null;
  for (const { slot } of toArray(battle.teams.player)) {
    const rounds = yield* solver.roundsWith(position, slot);
    if (rounds >= (best?.rounds ?? UNWINNABLE)) continue;
    best = { action: slot === position.active ? { kind: 'attack' } : { kind: 'swap', slot }, rounds };
  }
  return best;
}
