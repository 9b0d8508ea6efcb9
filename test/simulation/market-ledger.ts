// The ledger's audit of the market: who pays whom for a sale, and that the shelves show exactly what the stalls hold.

import { isDeepStrictEqual } from 'node:util';
import { DAY } from '../../src/engine/calendar.ts';
import { pokemonInEscrow } from '../../src/game/market/inspect.ts';
import { stockStall } from '../support/market.ts';
import { movedAsGift } from './gift-ledger.ts';

export const MARKET_EVENTS = ['listed', 'sold', 'takenBack', 'expired'];

/** The rules, written out again rather than imported from the code under test. */
const feeFor = (price) => Math.ceil(price / 20);
const endOf = ({ lastWeek }) => Date.UTC(1970, 0, 5) + lastWeek * 7 * DAY;
const MOST_LISTINGS = 10;

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const ownerOf = (key) => key.split(':')[1];

/** Tops each trainer's stall up with cheap listings, of which one has already ended. */
export async function stockMarket(table, players) {
  const wanted = table.game.catalog.all
    .slice(0, 7)
    .map(({ number }, at) => ({ number, price: 11 + 7 * at, nickname: 'Sparky' }));
  for (const player of players) {
    await table.as(player, async (turn) => {
      // A trainer who has just deleted their account is not stored, and so can own nothing.
      if (turn.trainer.speciesCaught === 0) return;
      const lacking = wanted.slice((await pokemonInEscrow(turn)).length);
      await stockStall({ ...turn, now: turn.now - 14 * DAY }, lacking.slice(0, 1));
      await stockStall(turn, lacking.slice(1));
    });
  }
}

export function marketBooksOf(ofKind) {
  const inStalls = (part) =>
    ofKind('stall').flatMap(([key, stall]) => stall[part].map((one) => ({ ...one, owner: ownerOf(key) })));
  return {
    listings: inStalls('listings'),
    deals: inStalls('deals'),
    offers: ofKind('shelf').flatMap(([, page]) => page.offers ?? []),
    inDirectory: sum(ofKind('directory').flatMap(([, { counts }]) => counts)),
  };
}

const notIn = (others) => (listing) => !others.some(({ id }) => id === listing.id);

/** The listings that left the stall of a trainer who is still there. */
function departures(before, after) {
  return before.market.listings.filter(notIn(after.market.listings)).filter(({ owner }) => after.trainers.has(owner));
}

export function salesBetween(before, after) {
  return departures(before, after).flatMap((listing) => {
    const deal = after.market.deals.find(({ side, listingId }) => side === 'bought' && listingId === listing.id);
    return deal ? [{ listing, buyer: deal.owner }] : [];
  });
}

function* auditShelves({ listings, offers, inDirectory }) {
  const summaryOf = (all) => all.map(({ id, price }) => `${id} ${price}`).sort();
  if (!isDeepStrictEqual(summaryOf(offers), summaryOf(listings))) yield 'the shelves are miscounted';
  if (inDirectory !== listings.length) yield 'the directory is miscounted';
  const heldBy = (id) => listings.filter(({ owner }) => owner === id).length;
  if (listings.some(({ owner }) => heldBy(owner) > MOST_LISTINGS)) yield 'a stall is overfull';
}

function* auditPayments(before, after, sales) {
  const change = (id, read) => {
    const [was, is] = [before, after].map(({ wallets }) => wallets.get(id));
    return (is ? read(is) : 0) - (was ? read(was) : 0);
  };
  const inAll = (read) => sum([...after.trainers.keys()].map((id) => change(id, read)));
  const madeLessSpent = ({ earned, spent }) => sum(Object.values(earned)) - sum(Object.values(spent));
  const fees = sum(sales.map(({ listing }) => feeFor(listing.price)));
  if (inAll(({ spent }) => spent['market-fee'] ?? 0) !== fees) yield 'the fees do not add up';

  // What a trainer holds beyond all that they made and spent came from other trainers.
  const fromOthers = (wallet) => wallet.coins - madeLessSpent(wallet);
  for (const { listing, buyer } of sales) {
    if (change(buyer, fromOthers) !== -listing.price) yield 'a buyer did not pay the price';
    if (change(listing.owner, fromOthers) !== listing.price) yield 'a seller did not get the price';
  }
}

export function* auditMarket(before, after, now, tally) {
  const sales = salesBetween(before, after);
  yield* auditShelves(after.market);
  yield* auditPayments(before, after, sales);

  const heldNow = ({ pokemon }) => after.pokemon.find(({ id }) => id === pokemon.id);
  for (const { listing, buyer } of sales) {
    if (heldNow(listing)?.owner !== buyer) yield 'a buyer did not get the Pokémon';
    if (heldNow(listing)?.nickname !== undefined) yield 'a nickname travelled with a sale';
  }
  const unsold = departures(before, after).filter(notIn(sales.map(({ listing }) => listing)));
  const returned = unsold.filter(({ pokemon }) => !movedAsGift(before, after, pokemon.id));
  for (const listing of returned) {
    if (!isDeepStrictEqual(heldNow(listing), { ...listing.pokemon, owner: listing.owner }))
      yield 'an unsold Pokémon went nowhere, or came back changed';
  }

  const expired = returned.filter((listing) => endOf(listing) <= now).length;
  const listed = after.market.listings.filter(notIn(before.market.listings)).length;
  const events = { listed, sold: sales.length, takenBack: returned.length - expired, expired };
  for (const [what, count] of Object.entries(events)) tally[what] = (tally[what] ?? 0) + count;
}
