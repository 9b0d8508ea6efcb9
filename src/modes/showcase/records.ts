import { z } from 'zod';
import { count } from '../../engine/fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { fillIn } from '../../store/repair.ts';
import type { Showcase } from './rules/showcase.ts';

/** By trainer id. */
export const showcases: RecordKind<Showcase> = {
  name: 'showcase',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'showcase' },
  whenUnreadable: {
    salvage: () => ({ hidden: true, postedAt: 0 }),
    remedy: 'The trainer counts as hidden, and can mend it with /account privacy.',
  },
  whenRestored: { repair: fillIn },
  schema: z.strictObject({ hidden: z.boolean(), postedAt: count }),
};
