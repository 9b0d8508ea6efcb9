import { trailCommand } from '../../../commands/trail.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { trailData } from './moves/personal-data.ts';
import { trailProgress } from './progress.ts';
import * as records from './records.ts';
import { trailRefusals } from './screens/refusals.ts';

export const trail: Mode = {
  name: 'trail',
  ...trailProgress,
  records: kindsIn(records),
  commands: [trailCommand],
  refusals: trailRefusals,
  ...trailData,
};
