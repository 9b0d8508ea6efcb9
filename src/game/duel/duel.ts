import { typeChart } from '../../content/bundled.ts';
import {
  beginDuel,
  type Choice,
  choose,
  claimWin,
  type Duel,
  endDuel,
  inviteToDuel,
  isLive,
  LEVELLED_CP,
} from '../../engine/duel/duel.ts';
import { ratingChange } from '../../engine/duel/rating.ts';
import { otherSeat, pairOf, type Seat, seatOf } from '../../engine/meeting.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { heldBy } from '../../engine/trainer.ts';
import { duels } from '../../store/records/duel.ts';
import { fieldTeam } from '../collection/team.ts';
import type { Visit } from '../game.ts';
import { cannotInvite, type Invitee, MEMORY, meet } from '../partners.ts';
import { play } from '../play.ts';
import { isCurrent, type Prompt, type Turn } from '../turn.ts';

export type DuelAction =
  { kind: 'choose'; choice: Choice } | { kind: 'accept' | 'decline' | 'forfeit' | 'claim' | 'look' };

export interface DuelView {
  duel: Duel;
  live: boolean;
  /** The seat of whoever is acting. */
  seat: Seat;
  invitation?: boolean;
  stale?: boolean;
}

type Result = DuelView | Refusal;

function unarmed(turn: Turn, other: Turn): Refusal | undefined {
  if (heldBy(turn.trainer) === 0) return { refused: 'no-team' };
  return heldBy(other.trainer) === 0 ? { refused: 'they-have-no-team', name: other.trainer.name } : undefined;
}

export async function startDuel(visit: Visit, invitee: Invitee, levelled: boolean): Promise<Result> {
  return (
    cannotInvite(visit, invitee) ??
    play(visit, async (turn): Promise<Result> => {
      const pair = pairOf(visit.user.id, invitee.id);
      const last = await turn.tx.get(duels, pair);
      if (last && isLive(last, turn.now)) return { duel: last, live: true, seat: seatOf(last, visit.user.id) ?? 0 };
      const other = await turn.involve(invitee);
      const duel = {
        ...inviteToDuel(turn.game.newId(), visit.user, invitee, { channelId: visit.channelId, levelled }, turn.now),
        earlierDuels: last?.earlierDuels ?? [],
      };
      turn.tx.set(duels, pair, duel);
      await meet(turn, other);
      return unarmed(turn, other) ?? { duel, live: true, seat: 0, invitation: true };
    })
  );
}

async function answerInvitation(
  turn: Turn,
  duel: Duel,
  seat: Seat,
  { kind }: DuelAction,
): Promise<Refusal | undefined> {
  if (kind === 'decline') endDuel(duel, 'called-off', null);
  if (kind !== 'accept') return undefined;
  if (seat === 0) return { refused: 'already-chosen' };
  const host = await turn.involve(duel.seats[0]);
  const cp = duel.levelled ? LEVELLED_CP : undefined;
  beginDuel(duel, [await fieldTeam(host, cp), await fieldTeam(turn, cp)], turn.now);
  return unarmed(turn, host);
}

function fight({ now }: Turn, duel: Duel, seat: Seat, action: DuelAction): Refusal | undefined {
  if (action.kind === 'choose') return choose(duel, seat, action.choice, typeChart, now);
  if (action.kind === 'forfeit') endDuel(duel, 'forfeit', otherSeat(seat));
  return action.kind === 'claim' ? claimWin(duel, seat, now) : undefined;
}

async function rate(turn: Turn, duel: Duel): Promise<void> {
  const [host, invited] = [await turn.involve(duel.seats[0]), await turn.involve(duel.seats[1])];
  const recent = duel.earlierDuels.filter((at) => turn.now - at < MEMORY);
  const change = ratingChange(
    host.trainer.rating,
    invited.trainer.rating,
    duel.winner === null ? 0.5 : 1 - duel.winner,
    recent.length,
  );
  host.trainer.rating += change;
  invited.trainer.rating -= change;
  for (const { trainer } of [host, invited]) trainer.ratedDuels++;
  duel.rated = { ratings: [host.trainer.rating, invited.trainer.rating], change };
  duel.earlierDuels = [...recent, turn.now].slice(-5);
  await meet(host, invited);
}

export function pressDuel(visit: Visit, pair: string, prompt: Prompt, action: DuelAction): Promise<Result> {
  return play(visit, async (turn): Promise<Result> => {
    const duel = await turn.tx.edit(duels, pair);
    if (!duel) return { refused: 'partner-left' };
    const seat = seatOf(duel, visit.user.id);
    if (seat === undefined) return { refused: 'not-yours' };
    if (!isLive(duel, turn.now) || !isCurrent(prompt, duel))
      return { duel, live: isLive(duel, turn.now), seat, stale: true };
    const leaving = ['decline', 'forfeit', 'look'].includes(action.kind);
    if (!leaving && visit.channelId !== duel.channelId) return { refused: 'duel-elsewhere', channelId: duel.channelId };
    const begun = duel.state === 'fighting';
    const refusal = begun ? fight(turn, duel, seat, action) : await answerInvitation(turn, duel, seat, action);
    if (refusal) return refusal;
    const live = isLive(duel, turn.now);
    if (begun && !live) await rate(turn, duel);
    return { duel, live, seat };
  });
}
