// Pokémon and coins pass between trainers only by a trade or a sale, and exactly on its terms.
import { sum } from './books.ts';
import { coinsFromOthers } from './coins.ts';
import { salesIn } from './market.ts';
import { movementsIn } from './pokemon.ts';

const termsOf = ({ seats }) => JSON.stringify(seats.map(({ pokemon, candy, coins }) => [pokemon, candy, coins]));

/** Each trade that was open before the commit, as it was and as it is. */
function openTrades({ before, after }) {
  const pairs = [...after.trades].map(([pair, trade]) => [before.trades.get(pair), trade]);
  return pairs.filter(([old, trade]) => old?.id === trade.id && old.state === 'open');
}

function handoversInTrade({ seats }) {
  return seats.map(({ id, pokemon, coins }, at) => ({ from: id, to: seats[1 - at].id, pokemon, coins }));
}

function handoversInSale({ listing: { owner, pokemon, price }, buyer }) {
  return [
    { from: owner, to: buyer, pokemon: [pokemon], coins: 0 },
    { from: buyer, to: owner, pokemon: [], coins: price },
  ];
}

function* auditHandovers(change, handovers) {
  const due = handovers.flatMap(({ from, to, pokemon }) => pokemon.map(({ id }) => [id, from, to]));
  const changedHands = movementsIn(change).kept.filter(([old, one]) => old.owner !== one.owner);
  const moved = changedHands.map(([old, one]) => [one.id, old.owner, one.owner]);
  if (moved.sort().join() !== due.sort().join()) yield 'the Pokémon that changed hands are not those agreed';

  for (const id of change.ids) {
    const coinsWhere = (side) => sum(handovers, (one) => (one[side] === id ? one.coins : 0));
    if (coinsFromOthers(change, id) !== coinsWhere('to') - coinsWhere('from'))
      yield 'the coins that changed hands are not those agreed';
  }
}

export function* auditExchanges(change) {
  const trades = openTrades(change);
  for (const [old, trade] of trades) {
    const isAccepted = trade.seats.some(({ accepted }) => accepted);
    if (isAccepted && termsOf(old) !== termsOf(trade)) yield 'an acceptance outlived its offer';
  }
  const traded = trades.flatMap(([, trade]) => (trade.state === 'done' ? handoversInTrade(trade) : []));
  yield* auditHandovers(change, [...traded, ...salesIn(change).flatMap(handoversInSale)]);
  for (const { pokemon, coins } of traded) {
    change.count('pokemonTraded', pokemon.length);
    change.count('coinsTraded', coins);
  }
}
