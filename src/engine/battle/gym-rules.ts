import { toArray } from '../linked-list.ts';
import type { Pokemon } from '../pokemon.ts';
import type { Species } from '../species.ts';
import { type Battle, front, type Rules } from './battle.ts';
import { type Fighter, fighterOf } from './fighter.ts';
import type { Hit } from './hit.ts';

/** `chart[attacking][defending]` is the multiplier, where it is not 1. */
export type TypeChart = Record<string, Record<string, number>>;

export interface Gym {
  /** Saves and controls hold it. */
  id: string;
  /** Without these, the messages `gym.leader.<id>` and `gym.badge.<id>` name the leader and the badge. */
  name?: string;
  badge?: string;
  emoji: string;
  type: string;
  /** Paid for each member of the winning team, in its own candy, the first time. */
  candy: number;
  team: { species: Species; cp: number }[];
}

const LEADER_SWAPS = 2;

/** It grows faster than CP does, so that good types make up for a weaker team but not for a far weaker one. */
const might = (cp: number): number => (cp / 100) ** 1.5;

export function gymFighter(species: Species, slot: number, own: Pick<Pokemon, 'cp' | 'shiny' | 'nickname'>): Fighter {
  const fighter = fighterOf(species, slot, Math.round(12 + 4 * might(own.cp)));
  return { ...fighter, cp: own.cp, shiny: own.shiny ?? false, nickname: own.nickname };
}

export function leaderTeam({ team }: Gym): Fighter[] {
  return team.map(({ species, cp }, slot) => gymFighter(species, slot, { cp }));
}

/** An attacker uses whichever of its types does more. An immune target still takes 1, so every battle ends. */
export function gymHit(chart: TypeChart, attacker: Fighter, target: Fighter): Hit {
  const effects = attacker.types.map((type) =>
    target.types.reduce((product, own) => product * (chart[type]?.[own] ?? 1), 1),
  );
  const effect = effects.length > 0 ? Math.max(...effects) : 1;
  return { damage: Math.max(1, Math.round((3 + might(attacker.cp ?? 0)) * effect)), effect };
}

/** A leader pulls back a healthy Pokémon that is at a type disadvantage, if another would have the advantage. */
function leaderSwap(chart: TypeChart, battle: Battle): number | undefined {
  const [active, ...bench] = toArray(battle.teams.cpu);
  if (!active || battle.cpuSwaps >= LEADER_SWAPS) return undefined;
  if (active.health * 3 < active.fullHealth) return undefined;
  const foe = front(battle, 'player');
  const edge = (own: Fighter): number => gymHit(chart, own, foe).effect - gymHit(chart, foe, own).effect;
  if (edge(active) >= 0) return undefined;
  if (gymHit(chart, active, foe).damage >= foe.health) return undefined;
  return bench.filter((own) => edge(own) > 0).sort((a, b) => edge(b) - edge(a))[0]?.slot;
}

export function gymRules(chart: TypeChart): Rules {
  return {
    hit: (attacker, target) => gymHit(chart, attacker, target),
    swapDrawsAttack: true,
    cpuSwap: (battle) => leaderSwap(chart, battle),
  };
}
