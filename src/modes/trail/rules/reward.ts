// What an expedition pays in coins, before the day's taper.

import type { GameRules } from '../../../engine/game-rules.ts';
import type { Sight } from './expedition.ts';
import { progressAt } from './map.ts';
import { scoreOf } from './score.ts';

/** A rider who has voted on this many decisions earns as much as the leader. */
export const VOTES_FOR_FULL_SHARE = 5;

/** Each move of progress pays for time. The score pays for skill, and only on arrival. */
export function coinsFor({ trail }: GameRules, sight: Sight): number {
  const forDistance = trail.coinsPerMove * progressAt(sight.vehicle.cell);
  if (sight.ending?.fate !== 'arrived') return forDistance;
  return forDistance + Math.round(scoreOf(sight).total / trail.pointsPerCoin);
}

/** It comes on top of the leader's coins, so that a friend who joins costs nothing. */
export function shareFor(rules: GameRules, sight: Sight, member: number): number {
  const votes = Math.min(VOTES_FOR_FULL_SHARE, sight.poll.turnout[member] ?? 0);
  const { riderPercent } = rules.trail;
  const percent = riderPercent + ((100 - riderPercent) * votes) / VOTES_FOR_FULL_SHARE;
  return Math.floor((coinsFor(rules, sight) * percent) / 100);
}
