import { z } from 'zod';
import { NICKNAME } from '../../engine/text-fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { ANONYMOUS } from '../../store/record-kind.ts';
import { fighter } from '../../store/records/battle.ts';
import { payment } from '../../store/records/coins.ts';
import { count, formRef, guest, outcome, wild } from '../../store/records/fields.ts';
import { newRaidLog, type RaidLog } from './rules/log.ts';
import { forgetTrainer, type Raid, RESULTS, STARS } from './rules/raid.ts';

const stars = z.literal(STARS);

const deed = z.strictObject({
  seat: count,
  trainer: z.strictObject(guest),
  pokemon: z.strictObject({ ...formRef, sprite: z.string().nullable(), shiny: z.boolean() }),
  result: z.enum(RESULTS),
  damage: count,
  effect: z.number(),
  turnsLeft: count,
});

/** By channel id: that channel's latest raid. */
export const raids: RecordKind<Raid> = {
  name: 'raid',
  owner: 'channel',
  playerText: [],
  whenDeleted: {
    without(raid, trainerId) {
      forgetTrainer(raid, trainerId);
      return raid;
    },
  },
  holdsSpecies: true,
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({
    id: z.string(),
    step: count,
    deadline: count,
    boss: fighter,
    stars,
    seed: count,
    round: count,
    turnsInRound: count,
    members: count,
    openings: z.array(count),
    lastMoveAt: count,
    deeds: z.array(deed),
    afterSpawn: count.optional(),
    coinFactor: z.number().optional(),
  }),
};

/** By raid id. It outlasts the raid as proof of the win, and goes when the last member has collected. */
export const victories: RecordKind<{ uncollected: number; coinFactor?: number }> = {
  name: 'victory',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: {
    // Only a win stores one, so even one that cannot be read proves it.
    salvage: () => ({ uncollected: Number.MAX_SAFE_INTEGER }),
    remedy: 'The raid still pays its members.',
  },
  schema: z.strictObject({ uncollected: count, coinFactor: z.number().optional() }),
};

const member = z.strictObject({
  seat: count.nullable(),
  step: count,
  turnsTaken: count,
  team: z.array(fighter).min(1),
  borrowed: z.boolean(),
});

/** By trainer id. */
export const raidLogs: RecordKind<RaidLog> = {
  name: 'raider',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  holdsSpecies: true,
  whenUnreadable: 'fail',
  whenRestored: {
    // A reward that was waiting may have been collected since.
    repair: (backup, present = newRaidLog()) => ({ ...present, won: Math.max(backup.won, present.won) }),
  },
  schema: z.strictObject({
    won: count,
    entries: z.array(
      z.strictObject({ raidId: z.string(), channelId: z.string(), boss: z.strictObject(formRef), stars, member }),
    ),
    prizes: z.array(z.strictObject({ raidId: z.string(), payment, wild, outcome: outcome.nullable() })),
  }),
};
