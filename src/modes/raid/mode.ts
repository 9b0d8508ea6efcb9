import { bossFeature, raidCommand } from '../../../commands/raid.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { raidData } from './moves/personal-data.ts';
import { raidProgress } from './progress.ts';
import * as records from './records.ts';
import { raidRefusals } from './screens/refusals.ts';

export const raid: Mode = {
  name: 'raid',
  ...raidProgress,
  records: kindsIn(records),
  commands: [raidCommand],
  controls: { boss: bossFeature },
  refusals: raidRefusals,
  ...raidData,
};
