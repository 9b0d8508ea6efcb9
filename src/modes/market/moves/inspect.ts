// What other areas may know of a trainer's stall. Nothing here changes it.
import type { Pokemon } from '../../../engine/pokemon.ts';
import type { Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { stalls } from '../records.ts';
import type { Deal } from '../rules/stall.ts';
import { isOnSale } from './stall.ts';
import { trainerIdBehind } from './tags.ts';

export interface DealWithPartner extends Omit<Deal, 'partner'> {
  /** Null if the other trainer has deleted their account. */
  partnerId: string | null;
}

export interface StallSummary {
  marketOpen: boolean;
  /** Whether a visit would tell of a sale, or bring a Pokémon back. */
  hasNews: boolean;
}

/** The trainer's Pokémon that are at their stall, on sale or waiting to come back, and so in no box. */
export async function pokemonInEscrow({ tx, trainer }: Turn): Promise<Pokemon[]> {
  const stall = await tx.get(stalls, trainer.id);
  return stall?.listings.map(({ pokemon }) => pokemon) ?? [];
}

/** The trainer's last `most` sales and purchases, newest first. */
export async function recentDeals(turn: Turn, most: number): Promise<DealWithPartner[]> {
  const stall = await turn.tx.get(stalls, turn.trainer.id);
  const deals: DealWithPartner[] = [];
  for (const { partner, ...deal } of stall?.deals.slice(0, most) ?? []) {
    const partnerId = await trainerIdBehind(turn.game, partner);
    deals.push({ ...deal, partnerId: partnerId ?? null });
  }
  return deals;
}

/** An unreadable stall counts as an empty one, so that it blocks nothing outside the market. */
export async function stallSummary(turn: Turn): Promise<StallSummary> {
  const { game, tx, trainer } = turn;
  const stall = await unlessUnreadable(game, tx.get(stalls, trainer.id));
  if (!stall) return { marketOpen: game.marketOpen, hasNews: false };
  const hasNews = stall.untoldSales > 0 || stall.listings.some((listing) => !isOnSale(turn, listing));
  return { marketOpen: game.marketOpen, hasNews };
}
