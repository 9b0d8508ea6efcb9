/** A day's repeatable income fills these steps in order, and each pays its percentage. Past the last it pays nothing. */
const STEPS = [
  { coins: 300, percent: 100 },
  { coins: 300, percent: 50 },
  { coins: 400, percent: 25 },
];

/** The income in a day, before the taper, after which nothing more is paid. */
export const TAPER_END = STEPS.reduce((total, { coins }) => total + coins, 0);

function paidForDay(income: number): number {
  let left = income;
  let paid = 0;
  for (const { coins, percent } of STEPS) {
    const inStep = Math.min(left, coins);
    paid += (inStep * percent) / 100;
    left -= inStep;
  }
  return Math.floor(paid);
}

/** What `full` coins pay after `incomeToday`. Splitting a payment into smaller ones never changes the total. */
export function tapered(incomeToday: number, full: number): number {
  return paidForDay(incomeToday + full) - paidForDay(incomeToday);
}

/** The least income that pays as much as `full` does. The rest of `full` would be given for nothing. */
export function partThatPays(incomeToday: number, full: number): number {
  const paid = tapered(incomeToday, full);
  let part = Math.min(full, TAPER_END);
  while (part > 0 && tapered(incomeToday, part - 1) === paid) part--;
  return part;
}
