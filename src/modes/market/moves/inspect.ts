// What other areas may know of a trainer's stall. Nothing here changes it.

import { DEALINGS_SHOWN } from '../../../engine/host/dealings.ts';
import type { Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { trainers } from '../../../store/records/trainer.ts';
import { stalls } from '../records.ts';
import type { Deal } from '../rules/stall.ts';
import { isOnSale } from './stall.ts';
import { trainerIdBehind } from './tags.ts';

export interface DealWithPartner extends Omit<Deal, 'partner'> {
  /** Undefined if the other trainer has deleted their account. */
  partnerName: string | undefined;
}

/** The trainer's last sales and purchases, newest first. */
export async function recentDeals({ game, tx, trainer }: Turn): Promise<DealWithPartner[]> {
  const stall = await tx.get(stalls, trainer.id);
  const deals: DealWithPartner[] = [];
  for (const { partner, ...deal } of stall?.deals.slice(0, DEALINGS_SHOWN) ?? []) {
    const partnerId = await trainerIdBehind(game.store.peek, partner);
    const other = partnerId ? await unlessUnreadable(game, tx.get(trainers, partnerId)) : undefined;
    deals.push({ ...deal, partnerName: other?.name });
  }
  return deals;
}

/** Whether a visit would tell of a sale, or bring a Pokémon back. An unreadable stall blocks nothing outside the market. */
export async function hasStallNews(turn: Turn): Promise<boolean> {
  const { game, tx, trainer } = turn;
  const stall = await unlessUnreadable(game, tx.get(stalls, trainer.id));
  if (!stall) return false;
  return stall.untoldSales > 0 || stall.listings.some((listing) => !isOnSale(turn, listing));
}
