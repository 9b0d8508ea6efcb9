import { tradeCommand } from '../../../commands/trade.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { tradeData } from './moves/personal-data.ts';
import { recentTrades } from './moves/recent.ts';
import { cancelTrade } from './moves/renumbering.ts';
import * as records from './records.ts';
import { tradesField } from './screens/dealings.ts';
import { tradeRefusals } from './screens/refusals.ts';

export const trade: Mode = {
  name: 'trade',
  records: kindsIn(records),
  commands: [tradeCommand],
  isForTwo: true,
  lines: { together: ['help.line.trade'], waysToGet: ['pokedex.entry.trade'] },
  dealings: async (turn, reader) => tradesField(await recentTrades(turn), reader),
  achievements: [{ id: 'trader', topic: 'adventures', measure: 'trades', goal: 3, coins: 30 }],
  refusals: tradeRefusals,
  partingFeat: 'trades',
  renumbering: { offersIn: records.trades, withdraw: cancelTrade },
  ...tradeData,
};
