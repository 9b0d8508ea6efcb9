import { z } from 'zod';
import { ALLOWANCES, type DailyUse } from '../../engine/allowances.ts';
import type { RecordKind } from '../record-kind.ts';
import { count } from './fields.ts';

/** By trainer. */
export const dailyUses: RecordKind<DailyUse> = {
  name: 'allowances',
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  ofTrainer: true,
  schema: z.strictObject({ day: count, used: z.partialRecord(z.enum(ALLOWANCES), count) }),
};
