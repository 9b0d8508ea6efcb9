// Which leaders there are, and in what order. A trainer's count of badges is the index of the next one to beat.
import { gyms } from '../../content/bundled.ts';
import type { Gym } from '../../engine/battle/gym-rules.ts';

/** A gym, and its place in the league. */
export interface Leader extends Gym {
  /** Saves and posted buttons name a leader by this. */
  index: number;
  isFinal: boolean;
  /** How many gyms come before the final battle. */
  gymsInLeague: number;
}

const LEADERS: Leader[] = gyms.map((gym, index) => ({
  ...gym,
  index,
  isFinal: index === gyms.length - 1,
  gymsInLeague: gyms.length - 1,
}));

export function leaderAt(index: number): Leader | undefined {
  return LEADERS[index];
}

/** Those who have been beaten, and then the next if there is one. */
export function openLeaders(badges: number): Leader[] {
  return LEADERS.slice(0, badges + 1);
}
