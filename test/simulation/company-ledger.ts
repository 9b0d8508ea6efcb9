// The ledger's audit of what players do together: the coins in a trade, and a party's votes and pay on the trail.
import { themes } from '../../src/content/trail.ts';
import { makeMove } from '../../src/engine/trail/moves.ts';
import { addRider, newExpedition } from '../../src/engine/trail/muster.ts';
import { earnCoins } from '../../src/game/shop/coins.ts';
import { pressTrade, startTrade } from '../../src/game/trade/trade.ts';
import { noteRide } from '../../src/game/trail/riders.ts';
import { expeditions } from '../../src/store/records/trail.ts';
import { visitBy } from '../support/world.ts';

export const COMPANY_EVENTS = ['coinsTraded', 'voted', 'sharesPaid'];

const NO_WALLET = { coins: 0, earned: {}, spent: {} };
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/** A party of all the players, one move from the finish. Gives its message. */
export async function stageParty(table, [leader, ...riders]) {
  const [theme] = themes;
  const expedition = newExpedition(table.game.newId(), table.game.newDice(), theme, leader.name);
  for (const rider of riders) {
    addRider(expedition, theme, rider.id, rider.name);
    await table.as(rider, (turn) => noteRide(turn, leader.id));
  }
  for (const move of [{ kind: 'profession', choice: 'banker' }, { kind: 'load' }, { kind: 'depart' }]) {
    makeMove(expedition, theme, move);
  }
  expedition.vehicle.cell = 1;
  await table.as(leader, async ({ tx }) => tx.set(expeditions, leader.id, expedition));
  return (await leader.command('trail')).message;
}

/** An open trade with coins on offer. Gives its message. */
export async function stageSale(table, [buyer, seller]) {
  const visit = { ...visitBy(table.game, buyer), inCompany: true };
  // A player who has just deleted their account has no coins.
  await buyer.command('search');
  await table.as(buyer, (turn) => earnCoins(turn, 'gift', 25));
  const { trade } = await startTrade(visit, { id: seller.id, name: seller.name, bot: false });
  const prompt = { activity: trade.id, step: trade.step };
  await pressTrade(visit, [buyer.id, seller.id].sort().join('-'), prompt, {
    kind: 'submit-amounts',
    amounts: { coins: '25' },
  });
  return (await buyer.command('trade', { trainer: seller })).message;
}

function changeIn(before, after, id, read) {
  return read(after.wallets.get(id) ?? NO_WALLET) - read(before.wallets.get(id) ?? NO_WALLET);
}

/** What a trainer holds beyond all that they made and spent came from other trainers. */
const fromOthers = ({ coins, earned, spent }) => coins - sum(Object.values(earned)) + sum(Object.values(spent));
const termsOf = ({ seats }) => JSON.stringify(seats.map(({ pokemon, candy, coins }) => [pokemon, candy, coins]));

function* auditTrades(before, after, count) {
  for (const [key, trade] of after.trades) {
    const old = before.trades.get(key);
    if (old?.id !== trade.id || old.state !== 'open') continue;
    if (termsOf(old) !== termsOf(trade) && trade.seats.some(({ accepted }) => accepted))
      yield 'an acceptance outlived its offer';
    if (trade.state !== 'done') continue;
    for (const [at, { id, coins }] of trade.seats.entries()) {
      if (changeIn(before, after, id, fromOthers) !== trade.seats[1 - at].coins - coins)
        yield 'the coins that changed hands are not those offered';
      count('coinsTraded', coins);
    }
  }
}

function* auditParties(before, after, count) {
  const owed = [];
  for (const [leaderId, { id, step, poll, ending, vehicle }] of after.trails) {
    const old = before.trails.get(leaderId);
    if (old?.id !== id) continue;
    const voters = poll.votes.map(({ member }) => vehicle.party[member].riderId);
    if (voters.includes(null) || new Set(voters).size !== voters.length) yield 'a vote has no rider of its own';
    if (poll.votes.length > old.poll.votes.length) {
      count('voted', 1);
      if (step !== old.step) yield "a vote outdated the leader's controls";
    }
    if (!ending || old.ending) continue;
    owed.push({ id: leaderId, paid: ending.coins.paid });
    owed.push(...ending.shares.map(({ member, paid }) => ({ id: vehicle.party[member].riderId, paid })));
    count('sharesPaid', ending.shares.length);
  }
  for (const id of after.wallets.keys()) {
    const due = sum(owed.filter((one) => one.id === id).map(({ paid }) => paid));
    if (changeIn(before, after, id, ({ earned }) => earned.trail ?? 0) !== due) yield "the trail's pay does not add up";
  }
}

export function* auditCompany(before, after, tally) {
  function count(event, amount) {
    tally[event] = (tally[event] ?? 0) + amount;
  }
  yield* auditTrades(before, after, count);
  yield* auditParties(before, after, count);
}
