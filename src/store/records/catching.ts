import { newSearchLog, type SearchLog, searchLogSchema } from '../../engine/catching/search-log.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';

/** By trainer id. */
export const searchLogs: RecordKind<SearchLog> = {
  name: 'searches',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'fail',
  whenRestored: {
    // The meter's points and the Pokémon that are due back may have been used since.
    repair: (backup, present = newSearchLog()) => ({
      ...present,
      nudged: backup.nudged || present.nudged,
      finishedRegions: union(backup.finishedRegions, present.finishedRegions),
      ...(backup.paidSpecies && { paidSpecies: union(backup.paidSpecies, present.paidSpecies) }),
    }),
  },
  schema: searchLogSchema,
};
