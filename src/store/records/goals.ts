import { z } from 'zod';
import { ACHIEVEMENT_IDS, type AchievementLog } from '../../engine/goals/achievements.ts';
import { FEATS } from '../../engine/goals/measures.ts';
import type { RecordKind } from '../record-kind.ts';
import { count } from './fields.ts';

const achievementId = z.enum(ACHIEVEMENT_IDS);

/** By trainer. */
export const achievementLogs: RecordKind<AchievementLog> = {
  name: 'achievements',
  whenUnreadable: 'fail',
  ofTrainer: true,
  schema: z.strictObject({
    feats: z.partialRecord(z.enum(FEATS), count),
    claimed: z.array(achievementId),
    title: achievementId.nullable(),
  }),
};
