// The part of a raid that its whole party shares. It is the same size for three members as for two hundred.

import { z } from 'zod';
import { fighterSchema } from '../../../engine/battle/fighter.ts';
import { isPending, MINUTE } from '../../../engine/calendar.ts';
import { count, formRef, guest } from '../../../engine/fields.ts';

export const RAID_MINUTES = 10;
export const STARTS_PER_DAY = 2;
export const TURNS_EACH = 5;
export const MOST_MEMBERS = 250;
/** A boss appears with the health for this many, however few come. */
export const SMALLEST_PARTY = 3;
/** After so long without a move, any member may take the turns that others have left. */
const QUIET_MINUTES = 2;

export const STARS = [1, 2, 3] as const;
export type Stars = (typeof STARS)[number];

export const ACTIONS = ['attack', 'set-up', 'guard'] as const;
export type RaidAction = (typeof ACTIONS)[number];

export const RESULTS = ['hit', 'combo', 'blunted', 'opening', 'counter', 'idle', 'struck'] as const;
/** What came of a move. A `combo` used an opening, a `blunted` attack met a braced boss, and an `idle` guard met nothing. */
export type Result = (typeof RESULTS)[number];

/** A member's latest move, as the shared message tells it. */
const deedSchema = z.strictObject({
  seat: count,
  trainer: z.strictObject(guest),
  pokemon: z.strictObject({ ...formRef, sprite: z.string().nullable(), shiny: z.boolean() }),
  result: z.enum(RESULTS),
  damage: count,
  effect: z.number(),
  turnsLeft: count,
});
export type RaidDeed = z.infer<typeof deedSchema>;

export const raidSchema = z.strictObject({
  id: z.string(),
  /** How many turns have been taken. */
  step: count,
  deadline: count,
  boss: fighterSchema,
  stars: z.literal(STARS),
  /** Decides what the boss does in each round. */
  seed: count,
  round: count,
  turnsInRound: count,
  /** How many have joined. Each is known here by a seat, numbered from 0 in the order of joining. */
  members: count,
  /** How many of them deleted their accounts during the fight, and so will collect nothing. */
  departed: count.optional(),
  /** The seats of those whose openings are waiting to be used, the oldest first. */
  openings: z.array(count),
  /** When somebody last took one of their own turns. */
  lastMoveAt: count,
  /** The newest first, and one for each member at most. */
  deeds: z.array(deedSchema),
  /** How many spawns its channel had had when it began. */
  afterSpawn: count.optional(),
  /** What an event multiplied the coins by when the boss fell. */
  coinFactor: z.number().optional(),
});
export type Raid = z.infer<typeof raidSchema>;

export type RaidState = 'fighting' | 'won' | 'fled';

export function stateOf({ boss, deadline }: Raid, now: number): RaidState {
  if (boss.health === 0) return 'won';
  return isPending(deadline, RAID_MINUTES * MINUTE, now) ? 'fighting' : 'fled';
}

/** The turns that the whole party has left. */
export function partyTurnsLeft({ members, step }: Raid): number {
  return members * TURNS_EACH - step;
}

/** Whether every member's turns are used, so that only a newcomer can move. */
export function isSpent(raid: Raid): boolean {
  return raid.members > 0 && partyTurnsLeft(raid) === 0;
}

/** When the turns that members have left become anybody's. */
export function spareTurnsOpenAt({ lastMoveAt }: Raid): number {
  return lastMoveAt + QUIET_MINUTES * MINUTE;
}

/** Takes a trainer's name off the raid. What they did to the boss stays done. */
export function forgetTrainer(raid: Raid, trainerId: string): void {
  raid.deeds = raid.deeds.filter(({ trainer }) => trainer.id !== trainerId);
}
