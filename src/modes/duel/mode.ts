import { duelCommand } from '../../../commands/duel.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { duelData } from './moves/personal-data.ts';
import { duelProgress } from './progress.ts';
import * as records from './records.ts';
import { duelRefusals } from './screens/refusals.ts';

export const duel: Mode = {
  name: 'duel',
  ...duelProgress,
  records: kindsIn(records),
  commands: [duelCommand],
  isForTwo: true,
  lines: { together: ['help.line.duel'] },
  recordLine: ({ rating, ratedDuels }, { t }) => ratedDuels > 0 && t('profile.record.duels', { rating }),
  refusals: duelRefusals,
  ...duelData,
};
