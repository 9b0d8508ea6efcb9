import type { Battle } from '../../../engine/battle/battle.ts';
import { dayOf, isFutureDay } from '../../../engine/calendar.ts';
import type { DailyRecord } from '../../../engine/trainer.ts';

/** A streak lives until a whole day passes without a win. */
export function dailyStreak(record: DailyRecord, day: number): number {
  return record.day >= day - 1 ? record.streak : 0;
}

/** Counts a result that a wrong clock put in the future as yesterday's, so that today's puzzle continues its streak. */
export function correctFutureResult(record: DailyRecord, now: number): void {
  if (isFutureDay(record.day, now)) record.day = dayOf(now) - 1;
}

/** A day counts once, even if a wrong clock has brought it round a second time. */
export function recordDaily(record: DailyRecord, day: number, battle: Battle): void {
  if (record.day === day) return;
  const won = battle.phase === 'won';
  record.streak = won ? dailyStreak(record, day) + 1 : 0;
  record.bestStreak = Math.max(record.bestStreak, record.streak);
  record.solved += Number(won);
  record.rounds = won ? battle.rounds : null;
  record.day = day;
}
