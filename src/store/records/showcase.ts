import { z } from 'zod';
import type { Showcase } from '../../engine/showcase/showcase.ts';
import type { RecordKind } from '../record-kind.ts';
import { fillIn } from '../repair.ts';
import { count } from './fields.ts';

/** By trainer id. */
export const showcases: RecordKind<Showcase> = {
  name: 'showcase',
  whenUnreadable: 'fail',
  whenRestored: { repair: fillIn },
  ofTrainer: true,
  schema: z.strictObject({ hidden: z.boolean(), postedAt: count }),
};
