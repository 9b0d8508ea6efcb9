import { marketCommand } from '../../../commands/market.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { hasStallNews, recentDeals } from './moves/inspect.ts';
import { marketData } from './moves/personal-data.ts';
import { marketProgress } from './progress.ts';
import * as records from './records.ts';
import { dealsField } from './screens/dealings.ts';
import { marketRefusals } from './screens/refusals.ts';

export const market: Mode = {
  name: 'market',
  ...marketProgress,
  records: kindsIn(records),
  commands: [marketCommand],
  entrance: { to: 'market', emoji: '🏪' },
  lines: { together: ['help.line.market'] },
  isWaiting: hasStallNews,
  homeNews: 'market.homeNews',
  dealings: async (turn, reader) => dealsField(await recentDeals(turn), reader),
  refusals: marketRefusals,
  ...marketData,
};
