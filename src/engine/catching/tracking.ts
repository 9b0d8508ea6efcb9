// Tracking: right answers fill a meter, and a full one brings the species that the trainer chose.

import { z } from 'zod';
import type { MeterChange, Quarry } from '../encounter.ts';
import { quarrySchema } from '../encounter.ts';
import { count } from '../fields.ts';
import type { Rarity } from '../species.ts';

export const METER_LENGTH: Record<Rarity, number> = { common: 45, uncommon: 90, rare: 150, legendary: 450 };
export const POINTS = { right: 3, clued: 2, miss: 1, escape: 15 };

/** The points belong to the trainer, not to the quarry, so that changing one's mind never loses any. */
export const trackingSchema = z.strictObject({ points: count, quarry: quarrySchema.nullable() });
export type Tracking = z.infer<typeof trackingSchema>;

export interface TrackedGuess {
  right: boolean;
  clued: boolean;
  /** Whether it was at the Pokémon that a full meter brought. */
  atQuarry: boolean;
  /** Whether the trainer has caught the quarry's species, counting this guess. */
  hasQuarry: boolean;
  /** Whether it caught the shiny that was hunted. */
  endsHunt: boolean;
  boost: number;
}

export function pointsAfter(
  points: number,
  length: number,
  guess: Omit<TrackedGuess, 'hasQuarry' | 'endsHunt'>,
): number {
  const { right, clued, atQuarry, boost } = guess;
  if (!right) {
    const loss = atQuarry ? POINTS.escape : POINTS.miss;
    const lastPoint = Math.min(points, 1);
    return Math.max(lastPoint, points - loss);
  }
  if (atQuarry) return Math.max(0, points - length);
  // Points that were gathered on a longer meter stay, but none are added past the end.
  if (points >= length) return points;
  const gain = Math.round((clued ? POINTS.clued : POINTS.right) * boost);
  return Math.min(length, points + gain);
}

function kindOf(quarry: Quarry, { right, atQuarry, hasQuarry, endsHunt }: TrackedGuess): MeterChange['kind'] {
  if (!quarry.missing) return endsHunt ? 'shiny' : 'moved';
  if (right && atQuarry) return 'found';
  if (hasQuarry) return 'not-needed';
  return 'moved';
}

export function moveMeter(tracking: Tracking, quarry: Quarry, rarity: Rarity, guess: TrackedGuess): MeterChange {
  const before = tracking.points;
  tracking.points = pointsAfter(before, METER_LENGTH[rarity], guess);
  const kind = kindOf(quarry, guess);
  if (kind !== 'moved') tracking.quarry = null;
  return { kind, quarry, change: tracking.points - before, points: tracking.points };
}
