import { markCaught } from '../../../engine/collection/pokedex.ts';
import type { Guest } from '../../../engine/meeting.ts';
import { isRefused, type Refusal } from '../../../engine/refusal.ts';
import { regionOpenedAt } from '../../../engine/regions.ts';
import { idOf, refOf } from '../../../engine/species.ts';
import { coinsOf, passCoins, spendCoins } from '../../../game/coins/coins.ts';
import { addToBox, hasRoom } from '../../../game/collection/box.ts';
import { editEntry, readEntry } from '../../../game/collection/dex.ts';
import { type Held, held } from '../../../game/collection/listing.ts';
import type { Visit } from '../../../game/game.ts';
import { countFeat } from '../../../game/goals/feats.ts';
import { play } from '../../../game/play.ts';
import { readTrainerAhead } from '../../../game/read-ahead.ts';
import type { Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { wallets } from '../../../store/records/coins.ts';
import { trainers } from '../../../store/records/trainer.ts';
import { directoryPages, salePrices, shelfPages, stalls } from '../records.ts';
import type { Shelf } from '../rules/shelf.ts';
import { asSold, feeFor, type Listing, recordDeal, weeksOnSale } from '../rules/stall.ts';
import { pricesId, recentPrices, recordPrice } from './prices.ts';
import { maySell } from './sellers.ts';
import { directoryPageId, type ShelvedOffer, sellerOnShelf, unshelve } from './shelves.ts';
import { editStall, isOnSale, removeListing } from './stall.ts';
import { aliasOf, trainerIdBehind } from './tags.ts';

/** The listing that a buyer was shown, and its price. A button that 0.1.0 posted has the seller's tag, and no shelf. */
export type Order = ShelvedOffer | { id: string; price: number; seller: string };

export interface OfferView {
  order: ShelvedOffer;
  pokemon: Held;
  isNew: boolean;
  coins: number;
  recentPrices: number[];
}

export interface Purchase {
  pokemon: Held;
  price: number;
  coins: number;
  firstOfSpecies: boolean;
  openedRegion: string | null;
}

interface Found {
  seller: Guest;
  listing: Listing;
}

async function sellerIdOf({ tx }: Turn, order: Order): Promise<string | undefined> {
  const seller = 'seller' in order ? order.seller : await sellerOnShelf((id) => tx.get(shelfPages, id), order);
  return seller === undefined ? undefined : trainerIdBehind(tx.get, seller);
}

/** A sale changes these beside the shelf. */
function readShelfAhead({ game: { store } }: Turn, shelf: Shelf): void {
  store.readAhead?.(directoryPages, directoryPageId(shelf));
  store.readAhead?.(salePrices, pricesId(shelf.species, shelf.shiny));
}

/** Reads all of the seller's records that a sale needs. It does not involve them, since a look must change nothing of theirs. */
async function readListing(buyer: Turn, sellerId: string, order: Order): Promise<Found | undefined> {
  const { tx } = buyer;
  const stall = await tx.get(stalls, sellerId);
  const listing = stall?.listings.find(({ id, price }) => id === order.id && price === order.price);
  if (!listing || !isOnSale(buyer, listing)) return undefined;
  const trainer = await tx.get(trainers, sellerId);
  if (!trainer) return undefined;
  await tx.get(wallets, sellerId);
  return { seller: trainer, listing };
}

/** It is `gone` if it is no longer on sale at that price, or its seller's records cannot be read. */
async function findListing(buyer: Turn, order: Order): Promise<Found | 'gone' | 'hidden'> {
  if (!('seller' in order)) readShelfAhead(buyer, order);
  const sellerId = await sellerIdOf(buyer, order);
  if (sellerId === undefined) return 'gone';
  if (!maySell(buyer.game, sellerId)) return 'hidden';
  readTrainerAhead(buyer, sellerId);
  return (await unlessUnreadable(buyer.game, readListing(buyer, sellerId, order))) ?? 'gone';
}

async function cannotOrder(buyer: Turn, order: Order): Promise<Refusal | undefined> {
  const { deals, listings } = await editStall(buyer);
  if (deals.some(({ side, listingId }) => side === 'bought' && listingId === order.id)) {
    return { refused: 'already-bought' };
  }
  if (listings.some(({ id }) => id === order.id)) return { refused: 'own-listing' };
  return undefined;
}

/** Undefined if nobody can buy it. One that is gone for good is taken off its shelf, to disappoint nobody else. */
export async function viewOffer(visit: Visit, offer: ShelvedOffer): Promise<OfferView | Refusal | undefined> {
  const view = await play(visit, async (buyer) => {
    const refusal = await cannotOrder(buyer, offer);
    if (refusal) return refusal;
    const found = await findListing(buyer, offer);
    if (found === 'hidden') return undefined;
    if (found === 'gone') {
      // Other weeks' shelves are never shown, and the offer must still be there if the clock turns out to be wrong.
      if (weeksOnSale(buyer.now).includes(offer.week)) await unshelve(buyer, offer);
      return undefined;
    }
    const pokemon = held(buyer, asSold(found.listing.pokemon));
    const entry = await readEntry(buyer, pokemon.number);
    return { order: offer, pokemon, isNew: !entry?.caught, coins: await coinsOf(buyer) };
  });
  if (view === undefined || isRefused(view)) return view;
  return { ...view, recentPrices: await recentPrices(visit.game, idOf(view.pokemon), view.pokemon.shiny) };
}

async function pay(buyer: Turn, seller: Turn, price: number): Promise<Refusal | undefined> {
  const refusal = await passCoins(buyer, seller, price);
  if (refusal) return refusal;
  return spendCoins(seller, 'market-fee', feeFor(buyer.game.content.rules, price));
}

async function recordSale(buyer: Turn, seller: Turn, listing: Listing): Promise<void> {
  const { pokemon, price } = listing;
  const { cp, shiny = false } = pokemon;
  const ids = { listingId: listing.id, pokemonId: pokemon.id };
  const fee = feeFor(buyer.game.content.rules, price);
  const deal = { ...ids, ...refOf(pokemon), cp, shiny, price, fee, at: buyer.now };
  recordDeal(await editStall(seller), { side: 'sold', ...deal, partner: await aliasOf(buyer) });
  recordDeal(await editStall(buyer), { side: 'bought', ...deal, partner: await aliasOf(seller) });
  await recordPrice(buyer, pokemon, price);
  await countFeat(seller, 'deals');
  await countFeat(buyer, 'deals');
}

export function buy(visit: Visit, order: Order): Promise<Purchase | Refusal> {
  return play(visit, async (buyer): Promise<Purchase | Refusal> => {
    const refusal = await cannotOrder(buyer, order);
    if (refusal) return refusal;
    const found = await findListing(buyer, order);
    if (found === 'gone' || found === 'hidden') return { refused: 'listing-gone' };
    if (!hasRoom(buyer)) return { refused: 'box-full' };
    const { listing } = found;
    const seller = await buyer.involve(found.seller);
    const unpaid = await pay(buyer, seller, listing.price);
    if (unpaid) return unpaid;

    await removeListing(seller, listing);
    const pokemon = { ...asSold(listing.pokemon), at: buyer.now };
    await addToBox(buyer, pokemon);
    const firstOfSpecies = markCaught(buyer.trainer, await editEntry(buyer, pokemon), pokemon.form, pokemon.shiny);
    await recordSale(buyer, seller, listing);
    return {
      pokemon: held(buyer, pokemon),
      price: listing.price,
      coins: await coinsOf(buyer),
      firstOfSpecies,
      openedRegion: firstOfSpecies ? regionOpenedAt(buyer.game.content, buyer.trainer.speciesCaught) : null,
    };
  });
}
