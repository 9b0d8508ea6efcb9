import { dayOf } from '../../engine/calendar.ts';
import { type Allowance, type DailyUse, usedOn, withUse } from '../../engine/limits/allowances.ts';
import { dailyUses } from '../../store/records/limits.ts';
import type { Turn } from '../turn.ts';
import { keptLimitsOf } from './kept-limits.ts';

/** A trainer who deleted their account today carries on from what they had used. */
async function readUse(turn: Turn): Promise<DailyUse | undefined> {
  const own = await turn.tx.get(dailyUses, turn.trainer.id);
  if (own) return own;
  const limits = await keptLimitsOf(turn, turn.trainer.id);
  return limits?.allowances;
}

export async function usedToday(turn: Turn, allowance: Allowance): Promise<number> {
  return usedOn(await readUse(turn), dayOf(turn.now), allowance);
}

/** Counts `amount` against today's allowance. The caller checks the limit first, with {@link usedToday}. */
export async function useAllowance(turn: Turn, allowance: Allowance, amount = 1): Promise<void> {
  const before = await readUse(turn);
  turn.tx.set(dailyUses, turn.trainer.id, withUse(before, dayOf(turn.now), allowance, amount));
}
