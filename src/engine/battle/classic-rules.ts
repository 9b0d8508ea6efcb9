import type { Species } from '../species.ts';
import type { Rules } from './battle.ts';
import { type Fighter, fighterOf } from './fighter.ts';

const HEALTH = 9;
export const DAMAGE = { player: 2, cpu: 3, strong: 5 };

/** Each type is strong against the next in its cycle, and the last against the first. */
export type TypeCycles = readonly (readonly string[])[];

export function strongAgainst(cycles: TypeCycles, type: string | undefined): string | null {
  for (const cycle of cycles) {
    const place = cycle.indexOf(type ?? '');
    if (place >= 0) return cycle[(place + 1) % cycle.length] ?? null;
  }
  return null;
}

/** An owner's species file may have a species beat any type, or none. */
export function followsCycles(cycles: TypeCycles, { types, strong }: Species): boolean {
  return strong === strongAgainst(cycles, types[0]);
}

export function classicTeam(species: readonly Species[]): Fighter[] {
  return species.map((one, slot) => ({ ...fighterOf(one, slot, HEALTH), types: one.types.slice(0, 1) }));
}

export function hasAdvantage(attacker: Fighter, target: Fighter): boolean {
  return attacker.strong === target.types[0];
}

export const classicRules: Rules = {
  hit: (attacker, target, side) =>
    hasAdvantage(attacker, target) ? { damage: DAMAGE.strong, effect: 2 } : { damage: DAMAGE[side], effect: 1 },
  swapDrawsAttack: false,
  cpuSwap: () => undefined,
};
