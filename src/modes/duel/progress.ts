import type { Progress } from '../progress.ts';

export const duelProgress: Progress = {
  achievements: [{ id: 'rival', topic: 'battles', measure: 'duels', goal: 5, coins: 75 }],
  counters: ({ ratedDuels }) => ({ duels: ratedDuels }),
  boards: [{ id: 'duel', emoji: '🤺', playAt: 'team', scoreOf: ({ rating }) => rating }],
};
