import { z } from 'zod';
import type { Showcase } from '../../engine/showcase/showcase.ts';
import type { RecordKind } from '../record-kind.ts';
import { fillIn } from '../repair.ts';
import { count } from './fields.ts';

/** By trainer id. */
export const showcases: RecordKind<Showcase> = {
  name: 'showcase',
  whenUnreadable: {
    salvage: () => ({ hidden: true, postedAt: 0 }),
    remedy: 'The trainer counts as hidden, and can mend it with /account privacy.',
  },
  whenRestored: { repair: fillIn },
  ofTrainer: true,
  schema: z.strictObject({ hidden: z.boolean(), postedAt: count }),
};
