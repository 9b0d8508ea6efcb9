import { z } from 'zod';
import type { Standing } from '../../engine/boards/standings.ts';
import { standingSchema } from '../../engine/boards/standings.ts';
import type { Tally } from '../../engine/boards/tally.ts';
import { tallySchema } from '../../engine/boards/tally.ts';
import { count } from '../../engine/fields.ts';
import type { RecordKind } from '../record-kind.ts';
import { ANONYMOUS } from '../record-kind.ts';

/** By `server:lane`: how many places that lane of the leaderboard has handed out. */
export const boards: RecordKind<{ places: number }> = {
  name: 'board',
  owner: 'server',
  ...ANONYMOUS,
  whenUnreadable: 'fail',
  schema: z.strictObject({ places: count }),
};

/** By trainer id. */
export const tallies: RecordKind<Tally> = {
  name: 'tally',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'boardScores' },
  whenUnreadable: 'missing',
  whenRestored: {
    repair: (backup, present = backup) => ({
      ...present,
      ...(backup.raids && { raids: Math.max(backup.raids, present.raids ?? 0) }),
    }),
  },
  schema: tallySchema,
};

/** By `server:lane:page`. */
export const standingPages: RecordKind<Standing[]> = {
  name: 'standings',
  owner: 'server',
  playerText: [],
  whenDeleted: 'by-area',
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  lock: (id) => `board:${id.split(':', 2).join(':')}`,
  schema: z.array(standingSchema),
};

/** By a hash of the trainer's id: each one's present standing. It overrules their lines in the pages. */
export const sharedStandings: RecordKind<Standing[]> = {
  name: 'scores',
  owner: 'bot',
  playerText: [],
  whenDeleted: { without: (lines, trainerId) => lines.filter(({ id }) => id !== trainerId) },
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: z.array(standingSchema),
};

/** By trainer id: their page in each server that the trainer's own record has no room for, the oldest first. */
export const furtherBoards: RecordKind<Record<string, number>> = {
  name: 'memberships',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'fail',
  whenRestored: 'rebuild',
  schema: z.record(z.string(), count),
};

/** By server id: how many trainers have left its leaderboard. It tells every process that an earlier reading is void. */
export const departures: RecordKind<{ total: number }> = {
  name: 'departures',
  owner: 'server',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: z.strictObject({ total: count }),
};
