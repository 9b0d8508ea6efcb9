/** What a trainer has only so much of in a day. `income` counts repeatable coins, before the taper. */
export type Allowance = string;

/** Stands for each allowance that has no figure of its own. */
const EVERY = '*';

/** How much of each allowance a trainer has used on one UTC day. */
export interface DailyUse {
  day: number;
  used: Record<Allowance, number>;
}

/** Any other day's figures count for nothing, also those of a day to come, which only a wrong clock can have stored. */
export function usedOn(use: DailyUse | undefined, day: number, allowance: Allowance): number {
  if (use?.day !== day) return 0;
  return use.used[allowance] ?? use.used[EVERY] ?? 0;
}

export function withUse(use: DailyUse | undefined, day: number, allowance: Allowance, amount: number): DailyUse {
  const today = use?.day === day ? use.used : {};
  return { day, used: { ...today, [allowance]: usedOn(use, day, allowance) + amount } };
}

const PAST_EVERY_LIMIT = 1_000_000;

/** Takes the place of figures that cannot be read, so that damage lifts no limit for the rest of the day. */
export function usedUp(day: number): DailyUse {
  return { day, used: { [EVERY]: PAST_EVERY_LIMIT } };
}
