import type { Progress } from '../progress.ts';

export const marketProgress: Progress = {
  achievements: [{ id: 'merchant', topic: 'adventures', measure: 'deals', goal: 5, coins: 50 }],
};
