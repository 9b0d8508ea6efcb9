// A duel stays in its channel, unless it can no longer be played there.

import { otherSeat, type Seat } from '../../../engine/meeting.ts';
import { HOST_SCOPE } from '../../../engine/powers/actions.ts';
import type { Visit } from '../../../game/game.ts';
import { outsideServers, type Place } from '../../../game/game.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import { readSettings } from '../../../game/server/settings.ts';
import { actionLogs } from '../../../store/records/powers.ts';
import type { Transaction } from '../../../store/transaction.ts';
import { clockStartOf, type Duel, restartClock, type Venue } from '../rules/duel.ts';

/** Where a visit comes from, with that server's present game channels. */
export type PresentVenue = Venue & { server: NonNullable<Venue['server']> };

export async function venueOf({ game, serverId, channelId, problemIn }: Visit): Promise<PresentVenue> {
  const settings = await readSettings(game, serverId);
  const playChannels = settings.playChannels.filter((id) => problemIn(id) !== 'deleted');
  return { channelId, server: { id: serverId, playChannels } };
}

export function bothMayPlay({ seats }: Duel, place: Place): boolean {
  return seats.every(({ id }) => mayPlay(place, id));
}

/** Whether this duellist was banned, or barred from the duel's server, since its clock started. Either may be over. */
export async function wasKeptAway(tx: Transaction, duel: Duel, seat: Seat): Promise<boolean> {
  const scopes = duel.server?.id ? [HOST_SCOPE, duel.server.id] : [HOST_SCOPE];
  const logs = await tx.getMany(actionLogs, scopes);
  return logs
    .flatMap((log) => log ?? [])
    .filter(({ to, at }) => to?.id === duel.seats[seat].id && at >= clockStartOf(duel))
    .some(({ deed }) => deed.kind === 'banned' || (deed.kind === 'marked' && deed.mark === 'barred'));
}

/** Only the duel's own server can bar a duellist from it, or a bar in any other would be a way out of losing. */
export function placeOf({ channelId, server }: Duel, visit: Visit): Place {
  const isOwnServer = channelId === visit.channelId || server?.id === visit.serverId;
  return isOwnServer ? visit : outsideServers(visit.game);
}

/** Only a visit from the duel's own server can tell. */
function isChannelClosed({ channelId, server }: Duel, visit: Visit, here: PresentVenue): boolean {
  if (server && server.id !== here.server.id) return false;
  if (visit.problemIn(channelId) === 'deleted') return true;
  const allowed = here.server.playChannels;
  if (allowed.length === 0 || allowed.includes(channelId)) return false;
  // A thread is never listed, as it follows its channel. It is still open if every game channel of that time is.
  const allowedBefore = server?.playChannels ?? [];
  return allowedBefore.length === 0 || allowedBefore.some((id) => !allowed.includes(id));
}

/** Until both have been seen in a new channel, either may move the duel again, as the other may not have access. */
export function mayMoveHere(duel: Duel, visit: Visit, here: PresentVenue): boolean {
  if (here.channelId === duel.channelId) return false;
  if (!visit.inCompany || visit.forcedPrivate) return false;
  if (!bothMayPlay(duel, visit)) return false;
  return duel.absent !== null || isChannelClosed(duel, visit, here);
}

export function moveDuel(duel: Duel, mover: Seat, here: PresentVenue, now: number): void {
  duel.channelId = here.channelId;
  duel.server = here.server;
  duel.absent = otherSeat(mover);
  restartClock(duel, now);
}

/** Notes that a duellist is in the duel's channel. The usual clock starts once both have been. */
export function markPresent(duel: Duel, seat: Seat, here: PresentVenue, now: number): void {
  duel.server = here.server;
  if (duel.absent !== seat) return;
  duel.absent = null;
  restartClock(duel, now);
}
