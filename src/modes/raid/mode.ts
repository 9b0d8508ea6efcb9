import { z } from 'zod';
import { raidCommand } from '../../../commands/raid.ts';
import { coins } from '../../content/rules.ts';
import { weeklyBoard } from '../../engine/boards/standings.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { bossFeature } from './controls.ts';
import { countRewards } from './moves/entries.ts';
import { raidInPlaceOfSpawn } from './moves/from-chat.ts';
import { raidData } from './moves/personal-data.ts';
import * as records from './records.ts';
import { raidScreen } from './screens/raid.ts';
import { raidRefusals } from './screens/refusals.ts';
import { collectButton } from './screens/reward.ts';

/** What a win pays each member, by the boss's stars. */
const rules = z.strictObject({
  coins: z.strictObject({ 1: coins.default(20), 2: coins.default(30), 3: coins.default(45) }).prefault({}),
});

declare module '../../engine/game-rules.ts' {
  interface GameRules {
    raid: z.infer<typeof rules>;
  }
}

export const raid: Mode = {
  name: 'raid',
  rules,
  records: kindsIn(records),
  commands: [raidCommand],
  entrance: { to: 'raid', emoji: '🐲' },
  usefulFrom: 100,
  lines: { together: ['help.line.raid'] },
  isWaiting: async (turn) => (await countRewards(turn)) > 0,
  homeStep: (reader) => ({ words: reader.t('profile.next.raid-reward'), button: collectButton(reader) }),
  async inPlaceOfSpawn(game, channelId, regions) {
    const view = await raidInPlaceOfSpawn(game, channelId, regions);
    return view && { id: view.raid.id, draw: (reader) => raidScreen(view, reader) };
  },
  controls: { boss: bossFeature },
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
  refusals: raidRefusals,
  ...raidData,
};
