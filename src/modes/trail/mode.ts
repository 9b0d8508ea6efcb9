import { z } from 'zod';
import { trailCommand } from '../../../commands/trail.ts';
import { coins } from '../../content/rules.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { trailData } from './moves/personal-data.ts';
import * as records from './records.ts';
import { trailRefusals } from './screens/refusals.ts';
import { readThemes } from './themes.ts';
import { modTombstones } from './tombstone-controls.ts';

const rules = z.strictObject({
  coinsPerMove: coins.default(1),
  pointsPerCoin: z.int().min(1).default(60),
  /** The share of the leader's coins that a rider gets without voting. */
  riderPercent: z.int().min(0).max(100).default(25),
});

declare module '../../engine/game-rules.ts' {
  interface GameRules {
    trail: z.infer<typeof rules>;
  }
}

export const trail: Mode = {
  name: 'trail',
  rules,
  readContent: readThemes,
  records: kindsIn(records),
  commands: [trailCommand],
  extensions: [modTombstones],
  entrance: { to: 'trail', emoji: '🧭' },
  usefulFrom: 60,
  lines: { play: ['help.line.trail'] },
  recordLine: ({ trailBest }, { t }) => trailBest > 0 && t('profile.record.trail', { score: trailBest }),
  achievements: [
    { id: 'wayfarer', topic: 'adventures', measure: 'trail-score', goal: 1500, coins: 50 },
    { id: 'trailblazer', topic: 'adventures', measure: 'trail-score', goal: 4000, coins: 200 },
  ],
  counters: ({ trailBest }) => ({ 'trail-score': trailBest }),
  quests: [{ deed: 'trail', goal: 1, fromRank: 2, place: 3 }],
  coinSources: { trail: { tapers: true, boosted: true } },
  boards: [{ id: 'trail', emoji: '🧭', playAt: 'trail', scoreOf: ({ trail }) => trail || null }],
  refusals: trailRefusals,
  ...trailData,
};
