// A party's votes and pay on the trail.
import { sum } from './books.ts';

/** Each expedition that was stored before the commit too, with its leader's id and what it was then. */
function ongoing({ before, after }) {
  const all = [...after.trails].map(([leaderId, expedition]) => [leaderId, expedition, before.trails.get(leaderId)]);
  return all.filter(([, { id }, old]) => old?.id === id);
}

export const journeysEnded = (change) => ongoing(change).filter(([, { ending }, old]) => ending && !old.ending);

function* auditVotes({ count }, { step, poll, vehicle }, old) {
  const voters = poll.votes.map(({ member }) => vehicle.party[member].riderId);
  if (voters.includes(null) || new Set(voters).size !== voters.length) yield 'a vote has no rider of its own';
  if (poll.votes.length <= old.poll.votes.length) return;
  count('voted', 1);
  if (step !== old.step) yield "a vote outdated the leader's controls";
}

export function* auditParties(change) {
  for (const [, expedition, old] of ongoing(change)) yield* auditVotes(change, expedition, old);

  const owed = [];
  for (const [leaderId, { ending, vehicle }] of journeysEnded(change)) {
    owed.push({ id: leaderId, paid: ending.coins.paid });
    owed.push(...ending.shares.map(({ member, paid }) => ({ id: vehicle.party[member].riderId, paid })));
    change.count('sharesPaid', ending.shares.length);
  }
  for (const id of change.ids) {
    const due = sum(owed, (one) => (one.id === id ? one.paid : 0));
    if (change.earned(id, 'trail') !== due) yield "the trail's pay does not add up";
  }
}
