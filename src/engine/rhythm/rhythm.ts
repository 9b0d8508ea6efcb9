// How fast, how evenly and for how long a trainer answers. It is evidence for a person to judge, and decides nothing.

import { z } from 'zod';
import { HOUR } from '../calendar.ts';
import { count, guest } from '../fields.ts';

/** Only one answer in this many is noted, so that the others cost nothing. */
export const ANSWERS_PER_CHECKPOINT = 20;
const CHECKPOINTS_KEPT = 15;

export const SIGNS = ['fast', 'steady', 'sleepless'] as const;
export type Sign = (typeof SIGNS)[number];

/** The time includes Discord's delay in both directions, and reading the question. */
const FAST_ANSWER_MS = 800;
/** A person's pace drifts by more than this from one stretch of answers to the next. */
const STEADY_WITHIN_MS = 20;
const SLEEPLESS_HOURS = 21;

/** A trainer's counts at one answer, and how long after its search that answer came. */
const checkpointSchema = z.strictObject({ at: count, guesses: count, catches: count, answerMs: count });
export type Checkpoint = z.infer<typeof checkpointSchema>;

export const rhythmSchema = z.strictObject({
  /** The checkpoints, oldest first. */
  marks: z.array(checkpointSchema),
  /** The hours since 1970 that had a checkpoint, over the day before the latest. */
  hours: z.array(count),
  /** When the trainer was last put on the list of suspects. */
  listedAt: count.nullable(),
});
export type Rhythm = z.infer<typeof rhythmSchema>;

/** What the checkpoints show. Each time is a median. */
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

/** Whatever is not earlier than the new checkpoint was noted under a wrong clock, or before a save was restored. */
export function addCheckpoint(rhythm: Rhythm, checkpoint: Checkpoint): void {
  const earlier = rhythm.marks.filter(({ at, guesses }) => at <= checkpoint.at && guesses < checkpoint.guesses);
  rhythm.marks = [...earlier, checkpoint].slice(-CHECKPOINTS_KEPT);
  const hour = Math.floor(checkpoint.at / HOUR);
  rhythm.hours = [...rhythm.hours.filter((one) => one < hour && one > hour - 24), hour];
}

function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? 0;
}

function gapsBetween(checkpoints: readonly Checkpoint[]): number[] {
  return checkpoints.flatMap((checkpoint, at) => {
    const previous = checkpoints[at - 1];
    return previous ? [(checkpoint.at - previous.at) / (checkpoint.guesses - previous.guesses)] : [];
  });
}

/** Undefined until there are two checkpoints. The signs of speed and steadiness wait for a full set of them. */
export function evidenceOf({ marks: checkpoints, hours }: Rhythm): Evidence | undefined {
  const [first, last] = [checkpoints[0], checkpoints.at(-1)];
  if (!first || !last || first === last) return undefined;
  const gaps = gapsBetween(checkpoints);
  const gapMs = median(gaps);
  const driftMs = median(gaps.map((gap) => Math.abs(gap - gapMs)));
  const answerMs = median(checkpoints.map((checkpoint) => checkpoint.answerMs));
  const hasFullSet = checkpoints.length === CHECKPOINTS_KEPT;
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
