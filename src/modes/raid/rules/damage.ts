// CP and types count for less here than in a gym, so that a newcomer and a veteran can share a fight.
import type { Fighter } from '../../../engine/battle/fighter.ts';
import { gymHit, type TypeChart } from '../../../engine/battle/gym-rules.ts';
import type { Hit } from '../../../engine/battle/hit.ts';

export const WEAKEST_POWER = 40;
const CP_PER_POWER = 50;
const ADVANTAGE = 1.5;
const DISADVANTAGE = 0.75;

/** The damage of a plain hit: from 40 to 100. */
export function powerOf({ cp }: Fighter): number {
  return WEAKEST_POWER + (cp ?? 0) / CP_PER_POWER;
}

function typeFactor(effect: number): number {
  if (effect > 1) return ADVANTAGE;
  return effect < 1 ? DISADVANTAGE : 1;
}

/** `share` is the part of a full hit that the move deals. */
export function raidHit(chart: TypeChart, attacker: Fighter, boss: Fighter, share = 1): Hit {
  const { effect } = gymHit(chart, attacker, boss);
  return { damage: Math.round(powerOf(attacker) * typeFactor(effect) * share), effect };
}

/** The types that have an advantage over the boss. */
export function weaknessesOf(chart: TypeChart, boss: Fighter): string[] {
  return Object.keys(chart).filter((type) => gymHit(chart, { ...boss, types: [type] }, boss).effect > 1);
}
