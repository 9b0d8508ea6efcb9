import { otherSeat, pairOf, type Seat, seatOf } from '../../../engine/meeting.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { heldBy } from '../../../engine/trainer.ts';
import { fieldTeam } from '../../../game/battle/fielded.ts';
import type { Game, Visit } from '../../../game/game.ts';
import { keptLimitsOf } from '../../../game/limits/kept-limits.ts';
import { cannotInvite, type Invitee, meet } from '../../../game/partners/partners.ts';
import { perGame } from '../../../game/per-game.ts';
import { play } from '../../../game/play.ts';
import { cannotPlayWith } from '../../../game/policy/gate.ts';
import type { Prompt, Turn } from '../../../game/turn.ts';
import { keyOf } from '../../../store/record-kind.ts';
import { duels, type Walkover, walkovers } from '../records.ts';
import {
  beginDuel,
  type Choice,
  choose,
  claimWin,
  clockStartOf,
  type Duel,
  endDuel,
  hasWrongDeadline,
  inviteToDuel,
  isLive,
  LEVELLED_CP,
  restartClock,
} from '../rules/duel.ts';
import { DUELS_REMEMBERED, rateDuel } from './rating.ts';
import {
  bothMayPlay,
  markPresent,
  mayMoveHere,
  moveDuel,
  type PresentVenue,
  placeOf,
  venueOf,
  wasKeptAway,
} from './venue.ts';

export type DuelAction =
  { kind: 'choose'; choice: Choice } | { kind: 'accept' | 'decline' | 'ask-to-forfeit' | 'forfeit' | 'claim' | 'look' };

/** Why a press or an option had no effect. */
export type DuelNote = 'stale' | 'level-unused' | 'clock-restarted' | 'cannot-go-on';

export interface DuelView {
  duel: Duel;
  live: boolean;
  /** The seat of whoever is acting. */
  seat: Seat;
  /** Set when the other duellist should be notified: of a new challenge, or of a move to this channel. */
  callRival?: boolean;
  note?: DuelNote;
}

export interface WalkoverView {
  walkover: Walkover;
  winnerName: string;
}

/** These need no answer from the rival, so they can be done in any channel, and never bring the duel there. */
const BACKING_OUT: readonly DuelAction['kind'][] = ['decline', 'ask-to-forfeit', 'forfeit'];

function checkBothHaveTeams(turn: Turn, other: Turn): Refusal | undefined {
  if (heldBy(turn.trainer) === 0) return { refused: 'no-team' };
  if (heldBy(other.trainer) === 0) return { refused: 'they-have-no-team', name: other.trainer.name };
  return undefined;
}

/** When this process first saw a duellist. It goes back with the host's clock. */
const firstSeenBy = perGame(() => ({ at: Number.POSITIVE_INFINITY }));

/** A clock from before this process began may have run while the bot was down, or while duels were switched off. */
function mayHaveRunUnseen(game: Game, duel: Duel, now: number): boolean {
  const firstSeen = firstSeenBy(game);
  firstSeen.at = Math.min(firstSeen.at, now);
  return duel.state === 'fighting' && clockStartOf(duel) < firstSeen.at;
}

/** Brings a live duel's channel and clock up to date, as one of its duellists turns up. */
function attend(duel: Duel, seat: Seat, visit: Visit, here: PresentVenue, now: number): void {
  if (mayHaveRunUnseen(visit.game, duel, now) || hasWrongDeadline(duel, now)) restartClock(duel, now);
  if (mayMoveHere(duel, visit, here)) moveDuel(duel, seat, here, now);
  if (duel.channelId === here.channelId) markPresent(duel, seat, here, now);
}

/** When a pair with no readable duel last finished some. Damage may hide any number, so it leaves them no stake. */
async function duelsWithoutRecord(turn: Turn, pair: string): Promise<number[]> {
  if (turn.tx.unreadable.has(keyOf(duels, pair))) return Array(DUELS_REMEMBERED).fill(turn.now);
  const kept = await keptLimitsOf(turn, pair);
  return kept?.duelTimes ?? [];
}

/** Issues a challenge, or shows the one that is already open. `levelled` is null if the option was not given. */
export async function startDuel(visit: Visit, invitee: Invitee, levelled: boolean | null): Promise<DuelView | Refusal> {
  const refusal = cannotInvite(visit, invitee);
  if (refusal) return refusal;
  const here = await venueOf(visit);
  return play(visit, async (turn): Promise<DuelView | Refusal> => {
    const pair = pairOf(visit.user.id, invitee.id);
    const last = await turn.tx.edit(duels, pair);
    if (last && isLive(last, turn.now)) {
      const seat = seatOf(last, visit.user.id) ?? 0;
      const callRival = mayMoveHere(last, visit, here);
      attend(last, seat, visit, here, turn.now);
      return { duel: last, live: true, seat, callRival, note: levelled === null ? undefined : 'level-unused' };
    }

    const other = await turn.involve(invitee);
    const noTeam = checkBothHaveTeams(turn, other);
    if (noTeam) return noTeam;
    const earlierDuels = last?.earlierDuels ?? (await duelsWithoutRecord(turn, pair));
    const terms = { ...here, levelled: levelled ?? false, earlierDuels };
    const duel = inviteToDuel(turn.game.newId(), visit.user, invitee, terms, turn.now);
    turn.tx.set(duels, pair, duel);
    await meet(turn, other);
    return { duel, live: true, seat: 0, callRival: true };
  });
}

async function answerInvitation(
  turn: Turn,
  duel: Duel,
  seat: Seat,
  { kind }: DuelAction,
): Promise<Refusal | undefined> {
  if (kind === 'decline') endDuel(duel, 'called-off', null);
  if (kind !== 'accept') return undefined;
  if (seat === 0) return { refused: 'own-challenge' };
  const host = await turn.involve(duel.seats[0]);
  const refusal = cannotPlayWith(turn, duel.seats[0]) ?? checkBothHaveTeams(turn, host);
  if (refusal) return refusal;
  const cp = duel.levelled ? LEVELLED_CP : undefined;
  beginDuel(duel, [await fieldTeam(host, cp), await fieldTeam(turn, cp)], turn.now);
  return undefined;
}

function applyAction({ game, now }: Turn, duel: Duel, seat: Seat, action: DuelAction): Refusal | undefined {
  if (action.kind === 'choose') return choose(duel, seat, action.choice, game.content.types.chart, now);
  if (action.kind === 'claim') return claimWin(duel, seat, now);
  if (action.kind === 'forfeit') endDuel(duel, 'forfeit', otherSeat(seat));
  return undefined;
}

async function fight(turn: Turn, duel: Duel, seat: Seat, action: DuelAction): Promise<Refusal | undefined> {
  const refusal = applyAction(turn, duel, seat, action);
  if (refusal) return refusal;
  const isUnfair = duel.state === 'timeout' && (await wasKeptAway(turn.tx, duel, otherSeat(seat)));
  if (isUnfair) endDuel(duel, 'called-off', null);
  if (duel.state === 'fighting' || duel.state === 'called-off') return undefined;
  const host = await turn.involve(duel.seats[0]);
  const invited = await turn.involve(duel.seats[1]);
  rateDuel(duel, host, invited);
  await meet(host, invited);
  return undefined;
}

/** A round is played only once both have chosen, so an Attack for the round just played repeats a choice. */
function isDoubledAttack(duel: Duel, prompt: Prompt, action: DuelAction): boolean {
  if (action.kind !== 'choose' || action.choice !== 'attack') return false;
  return prompt.step === duel.step - 1 && (duel.state === 'fighting' || duel.state === 'knockout');
}

/** What is left to tell of a duel that is no longer stored. */
async function findWalkover({ tx, trainer }: Turn, duelId: string): Promise<WalkoverView | Refusal> {
  const won = await tx.get(walkovers, trainer.id);
  const walkover = won?.find((one) => one.duelId === duelId);
  return walkover ? { walkover, winnerName: trainer.name } : { refused: 'earlier-duel' };
}

export async function pressDuel(
  visit: Visit,
  pair: string,
  prompt: Prompt,
  action: DuelAction,
): Promise<DuelView | WalkoverView | Refusal> {
  const here = await venueOf(visit);
  return play(visit, async (turn): Promise<DuelView | WalkoverView | Refusal> => {
    const { now } = turn;
    const duel = await turn.tx.edit(duels, pair);
    if (duel?.id !== prompt.activity) return findWalkover(turn, prompt.activity);
    const seat = seatOf(duel, visit.user.id);
    if (seat === undefined) return { refused: 'not-yours' };
    const view = (note?: DuelNote): DuelView => ({ duel, live: isLive(duel, now), seat, note });

    if (isDoubledAttack(duel, prompt, action)) return view();
    if (!isLive(duel, now)) return view();
    if (duel.state === 'fighting' && !bothMayPlay(duel, placeOf(duel, visit))) {
      endDuel(duel, 'called-off', null);
      return view('cannot-go-on');
    }
    const deadline = duel.deadline;
    const backsOut = BACKING_OUT.includes(action.kind);
    if (!backsOut) attend(duel, seat, visit, here, now);
    if (action.kind === 'look' || action.kind === 'ask-to-forfeit') return view();
    if (prompt.step !== duel.step) return view('stale');
    if (duel.channelId !== here.channelId && !backsOut) {
      return { refused: 'duel-elsewhere', channelId: duel.channelId };
    }
    // The claim would be refused as too early, and a refusal would discard the new deadline.
    if (action.kind === 'claim' && duel.deadline !== deadline) return view('clock-restarted');

    const act = duel.state === 'invited' ? answerInvitation : fight;
    const refusal = await act(turn, duel, seat, action);
    return refusal ?? view();
  });
}
