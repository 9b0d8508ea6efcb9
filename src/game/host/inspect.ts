import { type Guest, pairOf } from '../../engine/meeting.ts';
import type { Ban } from '../../engine/policy/bans.ts';
import { type Evidence, evidenceOf } from '../../engine/rhythm/rhythm.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { type DealWithPartner, recentDeals } from '../../modes/market/moves/inspect.ts';
import { trades } from '../../modes/trade/records.ts';
import type { Offer } from '../../modes/trade/rules/trade.ts';
import { rhythms } from '../../store/records/rhythm.ts';
import { trainers } from '../../store/records/trainer.ts';
import { coinsOf } from '../coins/coins.ts';
import { lookDespiteDamage } from '../damage/look.ts';
import type { Visit } from '../game.ts';
import { banOn } from '../policy/host-rules.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';

const DEALINGS_SHOWN = 3;
const PARTNERS_LOOKED_AT = 25;

export interface PastTrade {
  gave: Offer;
  got: Offer;
}

export interface Inspection {
  trainer: Trainer;
  coins: number;
  ban: Ban | undefined;
  evidence: Evidence | undefined;
  trades: PastTrade[];
  /** The partner's name is undefined once they have deleted their account. */
  deals: (DealWithPartner & { partnerName: string | undefined })[];
  hasDamage: boolean;
}

/** Only the latest trade between two trainers is kept. */
async function recentTrades({ tx, trainer }: Turn): Promise<PastTrade[]> {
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

async function namedDeals(turn: Turn): Promise<Inspection['deals']> {
  const { game, tx } = turn;
  const deals: Inspection['deals'] = [];
  for (const deal of await recentDeals(turn, DEALINGS_SHOWN)) {
    const partner =
      deal.partnerId === null ? undefined : await unlessUnreadable(game, tx.get(trainers, deal.partnerId));
    deals.push({ ...deal, partnerName: partner?.name });
  }
  return deals;
}

/** It changes nothing, and works on a damaged save. */
export function inspectTrainer(visit: Visit, { id, name }: Guest): Promise<Inspection> {
  return lookDespiteDamage({ ...visit, user: { id, name } }, async (turn) => {
    const rhythm = await turn.tx.get(rhythms, id);
    return {
      trainer: turn.trainer,
      coins: await coinsOf(turn),
      ban: banOn(turn.game, id),
      evidence: rhythm && evidenceOf(rhythm),
      trades: await recentTrades(turn),
      deals: await namedDeals(turn),
      hasDamage: turn.tx.unreadable.size > 0,
    };
  });
}

/** For a control, which carries only an id. The id stands in for the name of somebody who has no readable save. */
export async function guestWithId({ game }: Visit, id: string): Promise<Guest> {
  const trainer = await unlessUnreadable(game, game.store.peek(trainers, id));
  return { id, name: trainer?.name ?? id };
}
