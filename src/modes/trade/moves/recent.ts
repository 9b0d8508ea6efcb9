import { DEALINGS_SHOWN } from '../../../engine/host/dealings.ts';
import { pairOf } from '../../../engine/meeting.ts';
import type { Turn } from '../../../game/turn.ts';
import { trades } from '../records.ts';
import type { Offer } from '../rules/trade.ts';

const PARTNERS_LOOKED_AT = 25;

export interface PastTrade {
  gave: Offer;
  got: Offer;
}

/** Only the latest trade between two trainers is kept. */
export async function recentTrades({ tx, trainer }: Turn): Promise<PastTrade[]> {
  const latestFirst = Object.entries(trainer.partners).sort(([, a], [, b]) => b - a);
  const pairs = latestFirst.slice(0, PARTNERS_LOOKED_AT).map(([id]) => pairOf(trainer.id, id));
  const found: PastTrade[] = [];
  for (const trade of await tx.getMany(trades, pairs)) {
    if (trade?.state !== 'done') continue;
    const [first, second] = trade.seats;
    found.push(first.id === trainer.id ? { gave: first, got: second } : { gave: second, got: first });
  }
  return found.slice(0, DEALINGS_SHOWN);
}
