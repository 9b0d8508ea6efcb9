// Usage by day and by week, in a form that several processes can each add to.

export const MODES = [
  'search',
  'spawn',
  'battle',
  'daily',
  'gym',
  'duel',
  'raid',
  'trail',
  'trade',
  'market',
  'shop',
] as const;
export type Mode = (typeof MODES)[number];

/** Up to this many trainers are counted one by one. More are estimated, with a standard error of 3%. */
export const SAMPLE_SIZE = 1024;
const HASH_RANGE = 2 ** 32;
const PERIODS_KEPT = 14;

/** One day or one week. */
export interface Period {
  number: number;
  trainers: number;
  /** The lowest hashes of those who played, so that nobody counts twice. It is emptied once the next period is over. */
  sample: number[];
  /** Commands and presses. */
  moves: Partial<Record<Mode, number>>;
  coinsMade: number;
  coinsSpent: number;
}

export interface Usage {
  days: Period[];
  weeks: Period[];
}

export function newPeriod(number: number): Period {
  return { number, trainers: 0, sample: [], moves: {}, coinsMade: 0, coinsSpent: 0 };
}

/** Hashes are spread evenly, so the more trainers there are, the lower the highest of the sample. */
function trainersIn(sample: readonly number[]): number {
  const highest = sample[SAMPLE_SIZE - 1];
  if (highest === undefined) return sample.length;
  return Math.round(((SAMPLE_SIZE - 1) * HASH_RANGE) / highest);
}

function addTo(period: Period, more: Period): void {
  period.sample = [...new Set([...period.sample, ...more.sample])].sort((a, b) => a - b).slice(0, SAMPLE_SIZE);
  period.trainers = Math.max(period.trainers, trainersIn(period.sample));
  for (const mode of MODES) {
    const moves = more.moves[mode];
    if (moves) period.moves[mode] = (period.moves[mode] ?? 0) + moves;
  }
  period.coinsMade += more.coinsMade;
  period.coinsSpent += more.coinsSpent;
}

/** Adds `more` to the period with its number. A period well after the `present` one came of a wrong clock, and goes. */
export function withMore(periods: readonly Period[], more: Period, present: number): Period[] {
  const period = periods.find(({ number }) => number === more.number) ?? newPeriod(more.number);
  addTo(period, more);
  const all = [...periods.filter((one) => one !== period), period];
  const kept = all.filter(({ number }) => number <= present + 1).sort((a, b) => a.number - b.number);
  for (const one of kept) {
    if (one.number < present - 1) one.sample = [];
  }
  return kept.slice(-PERIODS_KEPT);
}
