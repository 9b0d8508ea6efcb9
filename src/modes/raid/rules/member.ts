// One trainer's part in a raid, which is kept in that trainer's own record.

import { z } from 'zod';
import { type Fighter, fighterOf, fighterSchema } from '../../../engine/battle/fighter.ts';
import type { TypeChart } from '../../../engine/battle/gym-rules.ts';
import { count } from '../../../engine/fields.ts';
import type { Species } from '../../../engine/species.ts';
import { raidHit } from './damage.ts';
import { type Raid, TURNS_EACH } from './raid.ts';

const BORROWED_CP = 500;

export const memberSchema = z.strictObject({
  /** Null until the first move, which is what joins the party. */
  seat: count.nullable(),
  /** The raid's step after this member's last move. A press on a message from before then is a repeat. */
  step: count,
  turnsTaken: count,
  /** Those who are still standing. The first makes the next move. */
  team: z.array(fighterSchema).min(1),
  /** Set when the trainer had no Pokémon, and was lent one. */
  borrowed: z.boolean(),
});
export type Member = z.infer<typeof memberSchema>;

function hardestHitterFirst(chart: TypeChart, boss: Fighter, team: readonly Fighter[]): Fighter[] {
  const damageOf = (one: Fighter): number => raidHit(chart, one, boss).damage;
  return team.toSorted((a, b) => damageOf(b) - damageOf(a));
}

/** A common Pokémon with the best type against the boss. */
function loanFrom(chart: TypeChart, boss: Fighter, pool: readonly Species[]): Fighter[] {
  const common = pool.filter(({ rarity }) => rarity === 'common');
  const offered = (common.length > 0 ? common : pool).map((one) => ({ ...fighterOf(one, 0, 1), cp: BORROWED_CP }));
  return hardestHitterFirst(chart, boss, offered).slice(0, 1);
}

/** A trainer whose `team` is empty borrows from `pool`. */
export function newMember(
  chart: TypeChart,
  { boss }: Raid,
  team: readonly Fighter[],
  pool: readonly Species[],
): Member {
  const borrowed = team.length === 0;
  return {
    seat: null,
    step: 0,
    turnsTaken: 0,
    team: borrowed ? loanFrom(chart, boss, pool) : hardestHitterFirst(chart, boss, team),
    borrowed,
  };
}

export function frontOf({ team: [front] }: Member): Fighter {
  if (!front) throw new Error('A member of a raid has no Pokémon');
  return front;
}

export function ownTurnsLeft({ turnsTaken }: Member): number {
  return Math.max(0, TURNS_EACH - turnsTaken);
}

/** Puts a Pokémon in front, which costs no turn. Says false if it is not standing. */
export function sendOut(member: Member, slot: number): boolean {
  const chosen = member.team.find((one) => one.slot === slot);
  if (!chosen) return false;
  member.team = [chosen, ...member.team.filter((one) => one !== chosen)];
  return true;
}
