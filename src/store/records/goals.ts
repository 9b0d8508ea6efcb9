import type { AchievementLog } from '../../engine/goals/achievements.ts';
import { achievementLogSchema } from '../../engine/goals/achievements.ts';
import type { RecordKind } from '../record-kind.ts';
import { highestCounts, union } from '../repair.ts';

/** By trainer. */
export const achievementLogs: RecordKind<AchievementLog> = {
  name: 'achievements',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'achievements' },
  whenUnreadable: 'fail',
  whenRestored: {
    repair: (backup, present) => ({
      feats: highestCounts(backup.feats, present?.feats),
      claimed: union(backup.claimed, present?.claimed),
      title: present?.claimed.length ? present.title : backup.title,
    }),
  },
  schema: achievementLogSchema,
};
