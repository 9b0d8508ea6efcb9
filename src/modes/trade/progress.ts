import type { Progress } from '../progress.ts';

export const tradeProgress: Progress = {
  achievements: [{ id: 'trader', topic: 'adventures', measure: 'trades', goal: 3, coins: 30 }],
};
