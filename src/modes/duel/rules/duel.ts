import { z } from 'zod';
import { type Fighter, type FighterName, fighterNameSchema, teamSchema } from '../../../engine/battle/fighter.ts';
import { gymHit, type TypeChart } from '../../../engine/battle/gym-rules.ts';
import { changeEventSchema, hitEventSchema, landHit } from '../../../engine/battle/hit.ts';
import { isInFuture, MINUTE } from '../../../engine/calendar.ts';
import { count, guest, meeting } from '../../../engine/fields.ts';
import { exists, head, listOf, moveToFront, remove, size, toArray } from '../../../engine/linked-list.ts';
import { type Guest, otherSeat, SEATS, type Seat } from '../../../engine/meeting.ts';
import type { Refusal } from '../../../engine/refusal.ts';

export const INVITATION_LIFE = 15 * MINUTE;
export const TIME_TO_CHOOSE = 2 * MINUTE;
export const LEVELLED_CP = 1500;

const seatSchema = z.literal([0, 1]);

/** To attack, or the slot of the fighter to bring in. */
export type Choice = 'attack' | number;

const duellistSchema = z.strictObject({
  ...guest,
  team: teamSchema,
  /** Those who have left the team, so that the news can still name them. */
  fainted: z.array(fighterNameSchema.extend({ number: count })),
  /** Secret until both have chosen. */
  choice: z.union([z.literal('attack'), count]).nullable(),
  mustReplace: z.boolean(),
});
export type Duellist = z.infer<typeof duellistSchema>;

export const duelSchema = z.strictObject({
  ...meeting,
  state: z.enum(['invited', 'fighting', 'called-off', 'knockout', 'forfeit', 'timeout']),
  seats: z.tuple([duellistSchema, duellistSchema]),
  /** Where both can see it. A clock that was started anywhere else would run out unnoticed. */
  channelId: z.string(),
  /** The channel's server, and its game channels when the duel came there. Null if the save is too old to say. */
  server: z.strictObject({ id: z.string().nullable(), playChannels: z.array(z.string()) }).nullable(),
  /** After a move to another channel, whoever has yet to be seen there. They cannot lose on time. */
  absent: seatSchema.nullable(),
  levelled: z.boolean(),
  rounds: count,
  news: z.array(z.union([hitEventSchema.extend({ seat: seatSchema }), changeEventSchema.extend({ seat: seatSchema })])),
  /** Null in a draw, and until the end. */
  winner: seatSchema.nullable(),
  /** Both ratings afterwards, and the points that went to seat 0. */
  rated: z.strictObject({ ratings: z.tuple([z.int(), z.int()]), change: z.int() }).nullable(),
  /** When these two last finished duels, which lowers the stake of the next. */
  earlierDuels: z.array(count),
});
export type Duel = z.infer<typeof duelSchema>;

/** Where a duel is played. */
export type Venue = Pick<Duel, 'channelId' | 'server'>;

function newDuellist({ id, name }: Guest): Duellist {
  return { id, name, team: listOf([]), fainted: [], choice: null, mustReplace: false };
}

export function inviteToDuel(
  id: string,
  host: Guest,
  invited: Guest,
  terms: Venue & Pick<Duel, 'levelled' | 'earlierDuels'>,
  now: number,
): Duel {
  return {
    id,
    step: 0,
    deadline: now + INVITATION_LIFE,
    state: 'invited',
    seats: [newDuellist(host), newDuellist(invited)],
    ...terms,
    absent: null,
    rounds: 0,
    news: [],
    winner: null,
    rated: null,
  };
}

export function isLive(duel: Duel, now: number): boolean {
  return duel.state === 'fighting' || (duel.state === 'invited' && now < duel.deadline);
}

/** Everybody that the news can name. */
export function rosterOf({ team, fainted }: Duellist): FighterName[] {
  return [...toArray(team), ...fainted];
}

function timeAllowed({ state, absent }: Duel): number {
  return state === 'invited' || absent !== null ? INVITATION_LIFE : TIME_TO_CHOOSE;
}

export function restartClock(duel: Duel, now: number): void {
  duel.deadline = now + timeAllowed(duel);
}

export function clockStartOf(duel: Duel): number {
  return duel.deadline - timeAllowed(duel);
}

/** Whether the deadline is further off than any that could have been set by a right clock. */
export function hasWrongDeadline(duel: Duel, now: number): boolean {
  return isInFuture(clockStartOf(duel), now);
}

export function beginDuel(duel: Duel, teams: [Fighter[], Fighter[]], now: number): void {
  for (const seat of SEATS) duel.seats[seat].team = listOf(teams[seat]);
  duel.state = 'fighting';
  nextStep(duel, now);
}

export function isReplacing({ seats }: Duel): boolean {
  return seats.some(({ mustReplace }) => mustReplace);
}

/** The seats whose choice the duel is waiting for. */
export function awaited(duel: Duel): Seat[] {
  const choosing = isReplacing(duel) ? SEATS.filter((seat) => duel.seats[seat].mustReplace) : SEATS;
  return choosing.filter((seat) => duel.seats[seat].choice === null);
}

export function choose(duel: Duel, seat: Seat, choice: Choice, chart: TypeChart, now: number): Refusal | undefined {
  const duellist = duel.seats[seat];
  if (!awaited(duel).includes(seat)) return { refused: 'already-chosen' };
  const legal = choice === 'attack' ? !duellist.mustReplace : exists(duellist.team, ({ slot }) => slot === choice);
  if (!legal) return { refused: 'bad-choice' };
  duellist.choice = choice;
  // The clock starts anew, so that nobody can sit out the time, choose, and claim at once.
  restartClock(duel, now);
  if (awaited(duel).length === 0) playChoices(duel, chart, now);
  return undefined;
}

/** Swaps come first. Attacks then land together, so that neither seat has the edge. */
function playChoices(duel: Duel, chart: TypeChart, now: number): void {
  if (!isReplacing(duel)) {
    duel.rounds++;
    duel.news = [];
  }
  for (const seat of SEATS) {
    const { choice } = duel.seats[seat];
    if (typeof choice === 'number') bringIn(duel, seat, choice);
  }
  for (const seat of SEATS) {
    if (duel.seats[seat].choice === 'attack') attack(duel, seat, chart);
  }
  for (const seat of SEATS) {
    duel.seats[seat].choice = null;
    duel.seats[seat].mustReplace = false;
    removeFainted(duel, seat);
  }
  const standing = SEATS.filter((seat) => size(duel.seats[seat].team) > 0);
  if (standing.length < 2) endDuel(duel, 'knockout', standing[0] ?? null);
  else nextStep(duel, now);
}

function attack(duel: Duel, seat: Seat, chart: TypeChart): void {
  const attacker = head(duel.seats[seat].team);
  const target = head(duel.seats[otherSeat(seat)].team);
  if (!attacker || !target) return;
  const event = landHit(attacker, target, gymHit(chart, attacker, target));
  duel.news.push({ ...event, seat });
}

/** The last of a team comes in by itself. With more left, its trainer must choose. */
function removeFainted(duel: Duel, seat: Seat): void {
  const duellist = duel.seats[seat];
  const fainted = remove(duellist.team, ({ health }) => health === 0);
  if (!fainted) return;
  const { slot, number, name, form, nickname } = fainted;
  duellist.fainted.push({ slot, number, name, form, nickname });
  duel.news.push({ kind: 'faint', slot, seat });

  const [next, another] = toArray(duellist.team);
  if (another) duellist.mustReplace = true;
  else if (next) bringIn(duel, seat, next.slot);
}

function bringIn(duel: Duel, seat: Seat, slot: number): void {
  moveToFront(duel.seats[seat].team, (fighter) => fighter.slot === slot);
  duel.news.push({ kind: 'enter', slot, seat });
}

function nextStep(duel: Duel, now: number): void {
  duel.step++;
  restartClock(duel, now);
}

export function endDuel(duel: Duel, state: Duel['state'], winner: Seat | null): void {
  duel.state = state;
  duel.winner = winner;
  duel.step++;
}

/** Ends a duel whose time is up. A rival who may never have seen the clock does not lose: the duel is called off. */
export function claimWin(duel: Duel, seat: Seat, now: number): Refusal | undefined {
  if (awaited(duel).includes(seat)) return { refused: 'choose-first' };
  const rivalAbsent = duel.absent === otherSeat(seat);
  if (now < duel.deadline) return { refused: rivalAbsent ? 'rival-not-here' : 'too-early', until: duel.deadline };
  if (rivalAbsent) endDuel(duel, 'called-off', null);
  else endDuel(duel, 'timeout', seat);
  return undefined;
}
