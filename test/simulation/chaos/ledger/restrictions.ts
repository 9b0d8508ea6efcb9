// Whoever is banned or barred is party to nothing, and can still back out. The logs of actions say who that is.
import { isBan } from './gifts.ts';
import { salesIn } from './market.ts';

const isBar = ({ mark }) => mark === 'barred';

/** A restriction counts once the clock has moved on, since a move that was under way may be saved just after it. */
function restrictedBy(isOfKind, { after, now }) {
  const actions = [...after.actionLogs.values()].flat().filter(({ deed }) => isOfKind(deed));
  return (id) => {
    const latest = actions.find(({ to }) => to?.id === id);
    return latest !== undefined && ['banned', 'marked'].includes(latest.deed.kind) && latest.at < now;
  };
}

/** The records of one book that the commit changed, each with what it was before, if it was the same activity. */
function changedIn({ before, after }, book) {
  const pairs = [...after[book]].map(([key, one]) => [before[book].get(key), one, key]);
  return pairs
    .filter(([old, one]) => old !== one)
    .map(([old, one, key]) => [old?.id === one.id ? old : undefined, one, key]);
}

function* auditMeetings(change, isOut) {
  const hasOneOut = ([, { seats }]) => seats.some(({ id }) => isOut(id));
  for (const [old, trade] of changedIn(change, 'trades').filter(hasOneOut)) {
    if (trade.state === 'cancelled') change.count('tradeLeftWhileOut', old?.state === 'open');
    else if (trade.state !== old?.state) yield 'somebody who may not play traded';
  }
  for (const [old, duel] of changedIn(change, 'duels').filter(hasOneOut)) {
    if (duel.state === 'called-off') change.count('duelLeftWhileOut', old?.state === 'fighting');
    else if (duel.step !== old?.step) yield 'somebody who may not play duelled';
  }
}

function* auditCompany(change, isOut) {
  for (const [old, { vehicle, ending, poll }, leaderId] of changedIn(change, 'trails')) {
    if (!old) continue;
    const isRiderOut = ({ member }) => isOut(vehicle.party[member].riderId);
    if (!old.ending && ending?.shares.some(isRiderOut)) yield 'a rider who may not play was paid';
    const newVotes = poll.votes.filter(({ member }) => !old.poll.votes.some((vote) => vote.member === member));
    if (newVotes.some((vote) => isRiderOut(vote) || isOut(leaderId))) yield 'a vote involved somebody who may not play';
  }
  for (const [old, { step, deeds }] of changedIn(change, 'raids')) {
    if (step > old?.step && isOut(deeds[0].trainer.id)) yield 'somebody who may not play took a turn in a raid';
  }
}

export function* auditRestrictions(change) {
  const { before, after, count } = change;
  const isBanned = restrictedBy(isBan, change);
  const isBarred = restrictedBy(isBar, change);
  const isOut = (id) => isBanned(id) || (change.barsHold && isBarred(id));
  yield* auditMeetings(change, isOut);
  yield* auditCompany(change, isOut);

  const sales = salesIn(change);
  if (sales.some(({ listing, buyer }) => isBanned(listing.owner) || isOut(buyer))) {
    yield 'somebody who may not play sold or bought';
  }
  const isBackInBox = ({ pokemon, owner }) =>
    after.pokemon.some((one) => one.id === pokemon.id && one.owner === owner && !one.listed);
  count('unlistedWhileOut', before.listings.filter((one) => isOut(one.owner) && isBackInBox(one)).length);
}
