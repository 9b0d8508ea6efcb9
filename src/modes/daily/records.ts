import { z } from 'zod';
import type { Battle } from '../../engine/battle/battle.ts';
import type { Payment } from '../../engine/coins/wallet.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import { battleBySlot, type OldBattle } from '../../store/migrations/battle.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { ANONYMOUS } from '../../store/record-kind.ts';
import { battle, opening } from '../../store/records/battle.ts';
import { payment } from '../../store/records/coins.ts';
import { count } from '../../store/records/fields.ts';
import type { Puzzle } from './rules/puzzle.ts';

export interface DailyAttempt {
  day: number;
  par: number;
  /** The attempt that counts. */
  battle: Battle;
  /** A later try at the same puzzle. */
  practice: Battle | null;
  sharedAt: number;
  payment: Payment | null;
}

export const dailyAttempts: RecordKind<DailyAttempt> = {
  name: 'daily',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: z.strictObject({
    day: count,
    par: count,
    battle,
    practice: battle.nullable(),
    sharedAt: count,
    payment: payment.nullable(),
  }),
  migrations: [upgradeDaily],
};

/** There is one, under the id `today`. */
export const puzzles: RecordKind<Puzzle> = {
  name: 'puzzle',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: z.strictObject({ day: count, teams: opening, par: count }),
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
