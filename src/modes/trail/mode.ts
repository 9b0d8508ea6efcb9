import { trailCommand } from '../../../commands/trail.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { trailData } from './moves/personal-data.ts';
import { trailProgress } from './progress.ts';
import * as records from './records.ts';
import { trailRefusals } from './screens/refusals.ts';
import { modTombstones } from './tombstone-controls.ts';

export const trail: Mode = {
  name: 'trail',
  ...trailProgress,
  records: kindsIn(records),
  commands: [trailCommand],
  extensions: [modTombstones],
  entrance: { to: 'trail', emoji: '🧭' },
  lines: { play: ['help.line.trail'] },
  recordLine: ({ trailBest }, { t }) => trailBest > 0 && t('profile.record.trail', { score: trailBest }),
  refusals: trailRefusals,
  ...trailData,
};
