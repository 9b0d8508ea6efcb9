import { tradeCommand } from '../../../commands/trade.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { tradeData } from './moves/personal-data.ts';
import { tradeProgress } from './progress.ts';
import * as records from './records.ts';
import { tradeRefusals } from './screens/refusals.ts';

export const trade: Mode = {
  name: 'trade',
  ...tradeProgress,
  records: kindsIn(records),
  commands: [tradeCommand],
  refusals: tradeRefusals,
  ...tradeData,
};
