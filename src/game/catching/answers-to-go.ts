import { METER_LENGTH, pointsAfter } from '../../engine/catching/tracking.ts';
import { trackingMultiplier } from '../../engine/odds.ts';
import type { Species } from '../../engine/species.ts';
import { readBag } from '../shop/bag.ts';
import { spendFromBag } from '../shop/effects.ts';
import type { Turn } from '../turn.ts';
import { editSearchLog } from './search-log.ts';

/** How many right answers would fill this species' meter. It plays them on a copy of the bag, the open one first. */
export async function answersToGo(turn: Turn, { rarity }: Species): Promise<number> {
  const length = METER_LENGTH[rarity];
  const bag = structuredClone(await readBag(turn));
  const { tracking } = await editSearchLog(turn);
  let { points } = tracking;
  let answers = 0;

  function answer(boost: number, clued: boolean): void {
    points = pointsAfter(points, length, { right: true, clued, atQuarry: false, boost });
    answers++;
  }

  const { encounter } = turn.trainer;
  const isOpen = encounter && !encounter.outcome;
  if (isOpen && points < length) answer(encounter.trackingBoost ?? 1, encounter.struck !== undefined);
  while (points < length) {
    const odds = spendFromBag(bag, { pool: [], drawsShiny: false, fillsMeter: true });
    answer(trackingMultiplier(odds), false);
  }
  return answers;
}
