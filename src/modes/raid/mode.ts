import { raidCommand } from '../../../commands/raid.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { bossFeature } from './controls.ts';
import { countRewards } from './moves/entries.ts';
import { raidInPlaceOfSpawn } from './moves/from-chat.ts';
import { raidData } from './moves/personal-data.ts';
import { raidProgress } from './progress.ts';
import * as records from './records.ts';
import { raidScreen } from './screens/raid.ts';
import { raidRefusals } from './screens/refusals.ts';
import { collectButton } from './screens/reward.ts';

export const raid: Mode = {
  name: 'raid',
  ...raidProgress,
  records: kindsIn(records),
  commands: [raidCommand],
  entrance: { to: 'raid', emoji: '🐲' },
  lines: { together: ['help.line.raid'] },
  isWaiting: async (turn) => (await countRewards(turn)) > 0,
  homeStep: (reader) => ({ words: reader.t('profile.next.raid-reward'), button: collectButton(reader) }),
  async inPlaceOfSpawn(game, channelId) {
    const view = await raidInPlaceOfSpawn(game, channelId);
    return view && { id: view.raid.id, draw: (reader) => raidScreen(view, reader) };
  },
  controls: { boss: bossFeature },
  refusals: raidRefusals,
  ...raidData,
};
