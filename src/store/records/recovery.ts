import { z } from 'zod';
import type { DailyUse } from '../../engine/allowances.ts';
import type { RecordKind } from '../record-kind.ts';
import { dailyUses } from './allowances.ts';
import { count } from './fields.ts';

/** What outlasts the deletion of an account for a while, so that deleting and coming back resets no limit. */
export interface Residue {
  /** When it is forgotten. */
  until: number;
  allowances?: DailyUse;
  /** The day whose puzzle the trainer had begun. */
  puzzleDay?: number;
  /** When a pair last finished duels. */
  duelTimes?: number[];
}

/** By one hex digit. Each holds the residues of the trainers and pairs whose hashed id starts with it, by that hash. */
export const residues: RecordKind<Record<string, Residue>> = {
  name: 'residue',
  anonymous: true,
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.record(
    z.string(),
    z.strictObject({
      until: count,
      allowances: dailyUses.schema.optional(),
      puzzleDay: count.optional(),
      duelTimes: z.array(count).optional(),
    }),
  ),
};
