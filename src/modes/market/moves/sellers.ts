// A banned seller's offers stay on their shelves, and are passed over when those are read.

import { DAY } from '../../../engine/calendar.ts';
import type { Game } from '../../../game/game.ts';
import { outsideServers } from '../../../game/game.ts';
import { bannedSince } from '../../../game/host/recent-bans.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import { shelfPages, stalls } from '../records.ts';
import { offerFor, type ShelvedOffer, sellerOnShelf } from './shelves.ts';
import { trainerIdBehind } from './tags.ts';

/** Longer than any listing lasts, so whoever was banned earlier has nothing on sale. */
const BANS_MATTER_FOR = 15 * DAY;

/** A server's bar does not count. Its managers could tell a member's listings by which ones went. */
export function maySell(game: Game, trainerId: string): boolean {
  return mayPlay(outsideServers(game), trainerId);
}

export async function isSellerHidden(game: Game, alias: string): Promise<boolean> {
  const trainerId = await trainerIdBehind(game.store.peek, alias);
  return trainerId !== undefined && !maySell(game, trainerId);
}

/** The offers that the directory counts, and buyers are not shown. */
export async function hiddenOffers(game: Game): Promise<ShelvedOffer[]> {
  const recent = await bannedSince(game, game.now() - BANS_MATTER_FOR);
  const banned = recent.filter((id) => !maySell(game, id));
  const listings = (await game.store.peekReadable(stalls, banned)).flatMap((stall) => stall.listings);
  const hidden: ShelvedOffer[] = [];
  for (const offer of listings.map(offerFor)) {
    const seller = await sellerOnShelf((id) => game.store.peek(shelfPages, id), offer);
    if (seller !== undefined) hidden.push(offer);
  }
  return hidden;
}
