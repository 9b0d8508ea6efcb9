// How fast, how evenly and for how long a trainer answers. It is evidence for a person to judge, and decides nothing.

import { z } from 'zod';
import { HOUR } from '../calendar.ts';
import { count, guest } from '../fields.ts';

/** Only one answer in this many is noted, so that the others cost nothing. */
export const ANSWERS_PER_MARK = 20;
const MARKS_KEPT = 15;

export const SIGNS = ['fast', 'steady', 'sleepless'] as const;
export type Sign = (typeof SIGNS)[number];

/** The time includes Discord's delay in both directions, and reading the question. */
const FAST_ANSWER_MS = 800;
/** A person's pace drifts by more than this from one stretch of answers to the next. */
const STEADY_WITHIN_MS = 20;
const SLEEPLESS_HOURS = 21;

/** A trainer's counts at one answer, and how long after its search that answer came. */
const markSchema = z.strictObject({ at: count, guesses: count, catches: count, answerMs: count });
export type Mark = z.infer<typeof markSchema>;

export const rhythmSchema = z.strictObject({
  /** Oldest first. */
  marks: z.array(markSchema),
  /** The hours since 1970 that had a mark, over the day before the latest. */
  hours: z.array(count),
  /** When the trainer was last put on the list of suspects. */
  listedAt: count.nullable(),
});
export type Rhythm = z.infer<typeof rhythmSchema>;

/** What the marks show. Each time is a median. */
export interface Evidence {
  answers: number;
  rightShare: number;
  answerMs: number;
  /** From one answer to the next. */
  gapMs: number;
  /** How far a stretch's gap lies from `gapMs`. */
  driftMs: number;
  activeHours: number;
  signs: Sign[];
}

/** One line of the list of those whose play looks scripted. */
export const suspectSchema = z.strictObject({ ...guest, at: count, signs: z.array(z.enum(SIGNS)) });
export type Suspect = z.infer<typeof suspectSchema>;

export function newRhythm(): Rhythm {
  return { marks: [], hours: [], listedAt: null };
}

/** Whatever is not earlier than the new mark was noted under a wrong clock, or before a save was restored. */
export function addMark(rhythm: Rhythm, mark: Mark): void {
  const earlier = rhythm.marks.filter(({ at, guesses }) => at <= mark.at && guesses < mark.guesses);
  rhythm.marks = [...earlier, mark].slice(-MARKS_KEPT);
  const hour = Math.floor(mark.at / HOUR);
  rhythm.hours = [...rhythm.hours.filter((one) => one < hour && one > hour - 24), hour];
}

function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? 0;
}

function gapsBetween(marks: readonly Mark[]): number[] {
  return marks.flatMap((mark, at) => {
    const previous = marks[at - 1];
    return previous ? [(mark.at - previous.at) / (mark.guesses - previous.guesses)] : [];
  });
}

/** Undefined until there are two marks. The signs of speed and steadiness wait for a full set of them. */
export function evidenceOf({ marks, hours }: Rhythm): Evidence | undefined {
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last || first === last) return undefined;
  const gaps = gapsBetween(marks);
  const gapMs = median(gaps);
  const driftMs = median(gaps.map((gap) => Math.abs(gap - gapMs)));
  const answerMs = median(marks.map((mark) => mark.answerMs));
  const hasFullSet = marks.length === MARKS_KEPT;
  const shown: Record<Sign, boolean> = {
    fast: hasFullSet && answerMs < FAST_ANSWER_MS,
    steady: hasFullSet && driftMs < STEADY_WITHIN_MS,
    sleepless: hours.length >= SLEEPLESS_HOURS,
  };
  const answers = last.guesses - first.guesses;
  const rightShare = (last.catches - first.catches) / answers;
  const signs = SIGNS.filter((sign) => shown[sign]);
  return { answers, rightShare, answerMs, gapMs, driftMs, activeHours: hours.length, signs };
}
