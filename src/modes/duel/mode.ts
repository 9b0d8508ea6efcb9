import { duelCommand } from '../../../commands/duel.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { duelData } from './moves/personal-data.ts';
import * as records from './records.ts';
import { duelRefusals } from './screens/refusals.ts';

export const duel: Mode = {
  name: 'duel',
  records: kindsIn(records),
  commands: [duelCommand],
  isForTwo: true,
  lines: { together: ['help.line.duel'] },
  recordLine: ({ rating, ratedDuels }, { t }) => ratedDuels > 0 && t('profile.record.duels', { rating }),
  achievements: [{ id: 'rival', topic: 'battles', measure: 'duels', goal: 5, coins: 75 }],
  counters: ({ ratedDuels }) => ({ duels: ratedDuels }),
  boards: [{ id: 'duel', emoji: '🤺', playAt: 'team', scoreOf: ({ rating }) => rating }],
  refusals: duelRefusals,
  ...duelData,
};
