// The coins that fights pay, before the day's taper. A forfeit pays nothing.

import type { GameRules } from '../game-rules.ts';
import type { Battle } from './battle.ts';
import type { Leader } from './league.ts';

export function battleCoins({ rewards }: GameRules, { phase }: Battle, hinted: boolean): number {
  if (phase === 'lost') return rewards.battle.loss;
  if (phase !== 'won') return 0;
  return hinted ? rewards.battle.hintedWin : rewards.battle.win;
}

/** For the first win against a leader. */
export function badgeCoins({ rewards }: GameRules, { place, isChampion }: Leader): number {
  return isChampion ? rewards.badge.champion : rewards.badge.first + rewards.badge.perPlace * place;
}

/** For each later win, which takes about half a minute. */
export function rematchCoins({ rewards }: GameRules, { place }: Leader): number {
  return rewards.rematch.first + rewards.rematch.perPlace * place;
}
