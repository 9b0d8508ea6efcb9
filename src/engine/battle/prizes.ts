// The coins that fights pay, before the day's taper. A forfeit pays nothing.
import type { Battle } from './battle.ts';
import type { Leader } from './league.ts';

export const BATTLE_COINS = { win: 20, hintedWin: 10, loss: 2 };
export const DAILY_COINS = { par: 60, win: 40, loss: 10 };
const BADGE_COINS = { first: 20, perPlace: 10, champion: 500 };
const FIRST_REMATCH_COINS = 2;

export function battleCoins({ phase }: Battle, hinted: boolean): number {
  if (phase === 'lost') return BATTLE_COINS.loss;
  if (phase !== 'won') return 0;
  return hinted ? BATTLE_COINS.hintedWin : BATTLE_COINS.win;
}

export function dailyCoins({ phase, rounds }: Battle, par: number): number {
  if (phase === 'lost') return DAILY_COINS.loss;
  if (phase !== 'won') return 0;
  return rounds === par ? DAILY_COINS.par : DAILY_COINS.win;
}

/** For the first win against a leader. */
export function badgeCoins({ place, isChampion }: Leader): number {
  return isChampion ? BADGE_COINS.champion : BADGE_COINS.first + BADGE_COINS.perPlace * place;
}

/** For each later win, which takes about half a minute. */
export function rematchCoins({ place }: Leader): number {
  return FIRST_REMATCH_COINS + place;
}
