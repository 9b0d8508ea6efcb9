import { marketCommand } from '../../../commands/market.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { marketData } from './moves/personal-data.ts';
import { marketProgress } from './progress.ts';
import * as records from './records.ts';
import { marketRefusals } from './screens/refusals.ts';

export const market: Mode = {
  name: 'market',
  ...marketProgress,
  records: kindsIn(records),
  commands: [marketCommand],
  refusals: marketRefusals,
  ...marketData,
};
