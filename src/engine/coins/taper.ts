import type { GameRules } from '../game-rules.ts';

/** The income in a day, before the taper, after which nothing more is paid. */
export function taperEnd({ taper }: GameRules): number {
  return taper.reduce((total, { coins }) => total + coins, 0);
}

function paidForDay({ taper }: GameRules, income: number): number {
  let left = income;
  let paid = 0;
  for (const { coins, percent } of taper) {
    const inStep = Math.min(left, coins);
    paid += (inStep * percent) / 100;
    left -= inStep;
  }
  return Math.floor(paid);
}

/** What `full` coins pay after `incomeToday`. Splitting a payment into smaller ones never changes the total. */
export function tapered(rules: GameRules, incomeToday: number, full: number): number {
  return paidForDay(rules, incomeToday + full) - paidForDay(rules, incomeToday);
}

/** The least income that pays as much as `full` does. The rest of `full` would be given for nothing. */
export function partThatPays(rules: GameRules, incomeToday: number, full: number): number {
  const paid = tapered(rules, incomeToday, full);
  let part = Math.min(full, taperEnd(rules));
  while (part > 0 && tapered(rules, incomeToday, part - 1) === paid) part--;
  return part;
}
