import { z } from 'zod';
import { count } from '../../engine/fields.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { ANONYMOUS } from '../../store/record-kind.ts';
import { newRaidLog, type RaidLog, raidLogSchema } from './rules/log.ts';
import { forgetTrainer, type Raid, raidSchema } from './rules/raid.ts';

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
  schema: raidSchema,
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
  schema: raidLogSchema,
};
