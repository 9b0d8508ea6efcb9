import { type Allowance, usedOn, withUse } from '../engine/allowances.ts';
import { dayOf } from '../engine/calendar.ts';
import { dailyUses } from '../store/records/allowances.ts';
import type { Turn } from './turn.ts';

export async function usedToday({ tx, trainer, now }: Turn, allowance: Allowance): Promise<number> {
  return usedOn(await tx.get(dailyUses, trainer.id), dayOf(now), allowance);
}

/** Counts `amount` against today's allowance. The caller checks the limit first, with {@link usedToday}. */
export async function useAllowance({ tx, trainer, now }: Turn, allowance: Allowance, amount = 1): Promise<void> {
  const before = await tx.get(dailyUses, trainer.id);
  tx.set(dailyUses, trainer.id, withUse(before, dayOf(now), allowance, amount));
}
