import { z } from 'zod';
import { marketCommand } from '../../../commands/market.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { stallEscrow } from './moves/escrow.ts';
import { hasStallNews, recentDeals } from './moves/inspect.ts';
import { marketData } from './moves/personal-data.ts';
import { forgetPrices } from './moves/prices.ts';
import { endListings } from './moves/renumbering.ts';
import { tagOf } from './moves/tags.ts';
import * as records from './records.ts';
import { dealsField } from './screens/dealings.ts';
import { marketRefusals } from './screens/refusals.ts';

/** A fee of more than half would leave the seller nothing of the lowest price. */
const rules = z.strictObject({ feePercent: z.number().min(0).max(50).default(5) });

declare module '../../engine/game-rules.ts' {
  interface GameRules {
    market: z.infer<typeof rules>;
  }
}

export const market: Mode = {
  name: 'market',
  rules,
  records: kindsIn(records),
  commands: [marketCommand],
  entrance: { to: 'market', emoji: '🏪' },
  usefulFrom: 200,
  lines: { together: ['help.line.market'] },
  isWaiting: hasStallNews,
  homeNews: 'market.homeNews',
  dealings: async (turn, reader) => dealsField(await recentDeals(turn), reader),
  achievements: [{ id: 'merchant', topic: 'adventures', measure: 'deals', goal: 5, coins: 50 }],
  refusals: marketRefusals,
  likelyReads: (trainerId) => [[records.marketTags, tagOf(trainerId)]],
  escrow: stallEscrow,
  partingFeat: 'deals',
  renumbering: { offersIn: records.stalls, withdraw: endListings, forget: forgetPrices },
  ...marketData,
};
