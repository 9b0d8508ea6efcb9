import type { Progress } from '../progress.ts';

export const trailProgress: Progress = {
  achievements: [
    { id: 'wayfarer', topic: 'adventures', measure: 'trail-score', goal: 1500, coins: 50 },
    { id: 'trailblazer', topic: 'adventures', measure: 'trail-score', goal: 4000, coins: 200 },
  ],
  counters: ({ trailBest }) => ({ 'trail-score': trailBest }),
  quests: [{ deed: 'trail', goal: 1, fromRank: 2, place: 3 }],
  coinSources: { trail: { tapers: true, boosted: true } },
  boards: [{ id: 'trail', emoji: '🧭', playAt: 'trail', scoreOf: ({ trail }) => trail || null }],
};
