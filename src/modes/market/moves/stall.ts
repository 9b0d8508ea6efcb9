// A trainer's own stall: what has happened there since their last visit, and taking a listing back.

import type { Pokemon } from '../../../engine/pokemon.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import type { SpeciesRef } from '../../../engine/species.ts';
import { coinsOf } from '../../../game/coins/coins.ts';
import { addToBox, hasRoom } from '../../../game/collection/box.ts';
import { type Held, held } from '../../../game/collection/listing.ts';
import { rejoinTeam } from '../../../game/collection/team.ts';
import type { Visit } from '../../../game/game.ts';
import { play } from '../../../game/play.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import { isOn } from '../../../game/switches.ts';
import type { Turn } from '../../../game/turn.ts';
import { stalls } from '../records.ts';
import { type Deal, hasExpired, type Listing, lastWeekFrom, newStall, type Stall, tellNews } from '../rules/stall.ts';
import { maySell } from './sellers.ts';
import { offerFor, shelve, unshelve } from './shelves.ts';

export interface StallNews {
  sold: Deal[];
  /** Those that this visit brought back to the box. */
  returned: SpeciesRef[];
  /** How many are off sale, and wait for room in the box. */
  waiting: number;
}

export type StallOutcome = { kind: 'listed' | 'taken-back'; pokemon: Held } | { kind: 'not-there' };

export interface StallView {
  kind: 'stall';
  marketOpen: boolean;
  /** False for a trainer who is banned or barred, and can only take listings back. */
  mayPlay: boolean;
  /** False while buyers do not see the listings. */
  maySell: boolean;
  coins: number;
  listings: (Listing & { pokemon: Held; onSale: boolean })[];
  deals: Deal[];
  news: StallNews;
  /** What the press that led here did. */
  outcome?: StallOutcome;
}

export function editStall({ tx, trainer }: Turn): Promise<Stall> {
  return tx.edit(stalls, trainer.id, newStall);
}

export function isOnSale({ game, now }: Turn, listing: Listing): boolean {
  return isOn(game, 'market') && !hasExpired(listing, now);
}

/** Takes a listing out of the stall and off its shelf. The caller must put its Pokémon somewhere. */
export async function removeListing(seller: Turn, listing: Listing): Promise<void> {
  const stall = await editStall(seller);
  stall.listings = stall.listings.filter(({ id }) => id !== listing.id);
  await unshelve(seller, offerFor(listing));
}

async function returnToBox(turn: Turn, listing: Listing): Promise<void> {
  await removeListing(turn, listing);
  await addToBox(turn, listing.pokemon);
  if (listing.teamPlace !== undefined) rejoinTeam(turn.trainer, listing.pokemon, listing.teamPlace);
}

/** A listing that ends later than any could was made while the clock was wrong. */
async function healDeadline(turn: Turn, listing: Listing): Promise<void> {
  const latest = lastWeekFrom(turn.now);
  if (listing.lastWeek <= latest) return;
  await unshelve(turn, offerFor(listing));
  listing.lastWeek = latest;
  await shelve(turn, offerFor(listing));
}

/** Brings back what is no longer on sale, as far as the box has room. The caller must show the news: it is given once. */
export async function collectNews(turn: Turn): Promise<StallNews> {
  const stall = await editStall(turn);
  const returned: Pokemon[] = [];
  let waiting = 0;
  for (const listing of [...stall.listings]) {
    if (isOnSale(turn, listing)) {
      await healDeadline(turn, listing);
    } else if (hasRoom(turn)) {
      await returnToBox(turn, listing);
      returned.push(listing.pokemon);
    } else {
      waiting++;
    }
  }
  return { ...tellNews(stall, returned, turn.now), waiting };
}

export async function viewStall(turn: Turn, outcome?: StallOutcome): Promise<StallView> {
  const news = await collectNews(turn);
  const { listings, deals } = await editStall(turn);
  return {
    kind: 'stall',
    marketOpen: isOn(turn.game, 'market'),
    mayPlay: mayPlay(turn, turn.trainer.id),
    maySell: maySell(turn.game, turn.trainer.id),
    coins: await coinsOf(turn),
    listings: listings.map((one) => ({ ...one, pokemon: held(turn, one.pokemon), onSale: isOnSale(turn, one) })),
    deals,
    news,
    outcome,
  };
}

/** Puts back whatever a damaged record or a restored stall has left off the shelves. It usually writes nothing. */
async function reshelve(turn: Turn): Promise<void> {
  const { listings } = await editStall(turn);
  const onSale = listings.filter((listing) => isOnSale(turn, listing));
  for (const listing of onSale) await shelve(turn, offerFor(listing));
}

export function openStall(visit: Visit): Promise<StallView> {
  return play(visit, async (turn) => {
    await reshelve(turn);
    return viewStall(turn);
  });
}

export function takeBack(visit: Visit, listingId: string): Promise<StallView | Refusal> {
  return play(visit, async (turn): Promise<StallView | Refusal> => {
    const { listings } = await editStall(turn);
    const listing = listings.find(({ id }) => id === listingId);
    if (!listing) return viewStall(turn, { kind: 'not-there' });
    if (!hasRoom(turn)) return { refused: 'box-full' };
    await returnToBox(turn, listing);
    return viewStall(turn, { kind: 'taken-back', pokemon: held(turn, listing.pokemon) });
  });
}
