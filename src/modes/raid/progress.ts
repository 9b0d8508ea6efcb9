import { weeklyBoard } from '../../engine/boards/standings.ts';
import type { Progress } from '../progress.ts';

export const raidProgress: Progress = {
  achievements: [
    { id: 'raider', topic: 'adventures', measure: 'raids', goal: 3, coins: 50 },
    { id: 'giantslayer', topic: 'adventures', measure: 'raids', goal: 50, coins: 300 },
  ],
  coinSources: { raid: { tapers: true, boosted: true } },
  boards: [
    { id: 'raids', emoji: '🐲', playAt: 'raid', scoreOf: ({ raids }) => raids ?? null },
    weeklyBoard('raids', '🐲', 'raid'),
  ],
  countedAs: { boss: 'raid' },
};
