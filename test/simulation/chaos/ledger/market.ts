// The shelves show exactly what the stalls hold, a sale pays its fee, and an unsold Pokémon comes home as it was.
import { isDeepStrictEqual } from 'node:util';
import { DAY } from '../../../../src/engine/calendar.ts';
import { byId, sum } from './books.ts';
import { giftedPokemon } from './gifts.ts';

const MOST_LISTINGS = 10;
const feeFor = (price) => Math.ceil(price / 20);
const endOf = ({ lastWeek }) => Date.UTC(1970, 0, 5) + lastWeek * 7 * DAY;

const notIn = (others) => (listing) => !others.some(({ id }) => id === listing.id);

/** The listings that left the stall of a trainer who is still there. */
const departures = ({ before, after, remains }) => before.listings.filter(notIn(after.listings)).filter(remains);

export function salesIn(change) {
  return departures(change).flatMap((listing) => {
    const deal = change.after.deals.find(({ side, listingId }) => side === 'bought' && listingId === listing.id);
    return deal ? [{ listing, buyer: deal.owner }] : [];
  });
}

function* auditShelves({ listings, offers, directory }) {
  const summaryOf = (all) => all.map(({ id, price }) => `${id} ${price}`).sort();
  if (!isDeepStrictEqual(summaryOf(offers), summaryOf(listings))) yield 'the shelves are miscounted';
  if (sum(directory) !== listings.length) yield 'the directory is miscounted';
  const heldBy = (id) => listings.filter(({ owner }) => owner === id).length;
  if (listings.some(({ owner }) => heldBy(owner) > MOST_LISTINGS)) yield 'a stall is overfull';
}

export function* auditMarket(change) {
  const { before, after, ids, now, spent, count } = change;
  yield* auditShelves(after);

  const held = byId(after.pokemon);
  const sold = salesIn(change).map(({ listing }) => listing);
  if (sold.some(({ pokemon }) => held.get(pokemon.id)?.nickname !== undefined)) yield 'a nickname went with a sale';
  for (const id of ids) {
    const fees = sum(sold, ({ owner, price }) => (owner === id ? feeFor(price) : 0));
    if (spent(id, 'market-fee') !== fees) yield 'the fees do not add up';
  }

  const { takenBack: reclaimed } = giftedPokemon(change);
  const unsold = departures(change).filter(notIn(sold));
  const returned = unsold.filter(({ pokemon }) => !reclaimed.includes(pokemon.id));
  for (const { pokemon, owner } of returned) {
    if (!isDeepStrictEqual(held.get(pokemon.id), { ...pokemon, owner }))
      yield 'an unsold Pokémon went nowhere, or came back changed';
  }

  const expired = returned.filter((listing) => endOf(listing) <= now).length;
  count('listed', after.listings.filter(notIn(before.listings)).length);
  count('sold', sold.length);
  count('unlisted', returned.length - expired);
  count('expired', expired);
  count('listingReclaimed', unsold.length - returned.length);
}
