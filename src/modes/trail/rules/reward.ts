// What an expedition pays in coins, before the day's taper.
import type { Sight } from './expedition.ts';
import { progressAt } from './map.ts';
import { scoreOf } from './score.ts';

const POINTS_PER_COIN = 60;
const PERCENT_FOR_RIDING = 25;
/** A rider who has voted on this many decisions earns as much as the leader. */
export const VOTES_FOR_FULL_SHARE = 5;

/** A coin for each move of progress pays for time. The score pays for skill, and only on arrival. */
export function coinsFor(sight: Sight): number {
  const forDistance = progressAt(sight.vehicle.cell);
  if (sight.ending?.fate !== 'arrived') return forDistance;
  return forDistance + Math.round(scoreOf(sight).total / POINTS_PER_COIN);
}

/** It comes on top of the leader's coins, so that a friend who joins costs nothing. */
export function shareFor(sight: Sight, member: number): number {
  const votes = Math.min(VOTES_FOR_FULL_SHARE, sight.poll.turnout[member] ?? 0);
  const percent = PERCENT_FOR_RIDING + ((100 - PERCENT_FOR_RIDING) * votes) / VOTES_FOR_FULL_SHARE;
  return Math.floor((coinsFor(sight) * percent) / 100);
}
