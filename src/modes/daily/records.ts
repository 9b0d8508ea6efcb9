import { z } from 'zod';
import { battleSchema } from '../../engine/battle/battle.ts';
import { paymentSchema } from '../../engine/coins/wallet.ts';
import { count } from '../../engine/fields.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import { battleBySlot, type OldBattle } from '../../store/migrations/battle.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { ANONYMOUS } from '../../store/record-kind.ts';
import { type Puzzle, puzzleSchema } from './rules/puzzle.ts';

const dailyAttemptSchema = z.strictObject({
  day: count,
  par: count,
  /** The attempt that counts. */
  battle: battleSchema,
  /** A later try at the same puzzle. */
  practice: battleSchema.nullable(),
  sharedAt: count,
  payment: paymentSchema.nullable(),
});
export type DailyAttempt = z.infer<typeof dailyAttemptSchema>;

export const dailyAttempts: RecordKind<DailyAttempt> = {
  name: 'daily',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: dailyAttemptSchema,
  migrations: [upgradeDaily],
};

/** There is one, under the id `today`. */
export const puzzles: RecordKind<Puzzle> = {
  name: 'puzzle',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: puzzleSchema,
};

function upgradeDaily(older: unknown): unknown {
  const record = older as { battle: OldBattle; practice: OldBattle | null };
  return {
    ...record,
    battle: battleBySlot(record.battle),
    practice: record.practice && battleBySlot(record.practice),
    payment: null,
  };
}
