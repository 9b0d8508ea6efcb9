import type { Fighter } from '../battle/fighter.ts';
import { gymHit, type TypeChart } from '../battle/gym-rules.ts';
import { MINUTE } from '../calendar.ts';
import { exists, head, type List, listOf, moveToFront, remove, size } from '../linked-list.ts';
import { type Guest, type Meeting, otherSeat, SEATS, type Seat } from '../meeting.ts';
import type { Refusal } from '../refusal.ts';

export const INVITATION_LIFE = 15 * MINUTE;
export const TIME_TO_CHOOSE = 2 * MINUTE;
export const LEVELLED_CP = 1500;

/** To attack, or the slot of the fighter to bring in. */
export type Choice = 'attack' | number;

export interface Duellist extends Guest {
  team: List<Fighter>;
  /** Secret until both have chosen. */
  choice: Choice | null;
  mustReplace: boolean;
}

export type DuelEvent =
  | { kind: 'hit'; seat: Seat; name: string; target: string; damage: number; effect: number }
  | { kind: 'faint' | 'enter'; seat: Seat; name: string };

export const DUEL_STATES = ['invited', 'fighting', 'called-off', 'knockout', 'forfeit', 'timeout'] as const;

export interface Duel extends Meeting {
  state: (typeof DUEL_STATES)[number];
  seats: [Duellist, Duellist];
  /** Where both can see it. A clock that was started anywhere else would run out unnoticed. */
  channelId: string;
  levelled: boolean;
  rounds: number;
  news: DuelEvent[];
  /** Null in a draw, and until the end. */
  winner: Seat | null;
  /** Both ratings afterwards, and the points that went to seat 0. */
  rated: { ratings: [number, number]; change: number } | null;
  /** When these two last finished duels, which lowers the stake of the next. */
  earlierDuels: number[];
}

export function inviteToDuel(
  id: string,
  host: Guest,
  invited: Guest,
  terms: Pick<Duel, 'channelId' | 'levelled'>,
  now: number,
): Duel {
  const duellist = (guest: Guest): Duellist => ({
    id: guest.id,
    name: guest.name,
    team: listOf([]),
    choice: null,
    mustReplace: false,
  });
  const seats: Duel['seats'] = [duellist(host), duellist(invited)];
  const deadline = now + INVITATION_LIFE;
  return {
    id,
    step: 0,
    deadline,
    state: 'invited',
    seats,
    ...terms,
    rounds: 0,
    news: [],
    winner: null,
    rated: null,
    earlierDuels: [],
  };
}

export function isLive(duel: Duel, now: number): boolean {
  return duel.state === 'fighting' || (duel.state === 'invited' && now < duel.deadline);
}

export function beginDuel(duel: Duel, teams: [Fighter[], Fighter[]], now: number): void {
  for (const seat of SEATS) duel.seats[seat].team = listOf(teams[seat]);
  duel.state = 'fighting';
  nextStep(duel, now);
}

/** The seats whose choice the duel is waiting for. */
export function awaited(duel: Duel): Seat[] {
  const replacing = SEATS.filter((seat) => duel.seats[seat].mustReplace);
  return (replacing.length > 0 ? replacing : SEATS).filter((seat) => duel.seats[seat].choice === null);
}

export function choose(duel: Duel, seat: Seat, choice: Choice, chart: TypeChart, now: number): Refusal | undefined {
  const duellist = duel.seats[seat];
  if (!awaited(duel).includes(seat)) return { refused: 'already-chosen' };
  const legal = choice === 'attack' ? !duellist.mustReplace : exists(duellist.team, ({ slot }) => slot === choice);
  if (!legal) return { refused: 'bad-choice' };
  duellist.choice = choice;
  // The clock starts anew, so that nobody can sit out the time, choose, and claim in the same breath.
  duel.deadline = now + TIME_TO_CHOOSE;
  if (awaited(duel).length === 0) resolve(duel, chart, now);
  return undefined;
}

/** Swaps come first. Attacks then land together, so that neither seat has the edge. */
function resolve(duel: Duel, chart: TypeChart, now: number): void {
  if (!duel.seats.some(({ mustReplace }) => mustReplace)) {
    duel.rounds++;
    duel.news = [];
  }
  for (const seat of SEATS) {
    const { choice } = duel.seats[seat];
    if (typeof choice === 'number') bringIn(duel, seat, choice);
  }
  for (const seat of SEATS) {
    const [attacker, target] = [head(duel.seats[seat].team), head(duel.seats[otherSeat(seat)].team)];
    if (duel.seats[seat].choice !== 'attack' || !attacker || !target) continue;
    const hit = gymHit(chart, attacker, target);
    target.health = Math.max(0, target.health - hit.damage);
    duel.news.push({ kind: 'hit', seat, name: attacker.name, target: target.name, ...hit });
  }
  for (const seat of SEATS) clearFainted(duel, seat);
  const standing = SEATS.filter((seat) => size(duel.seats[seat].team) > 0);
  if (standing.length < 2) endDuel(duel, 'knockout', standing[0] ?? null);
  else nextStep(duel, now);
}

function clearFainted(duel: Duel, seat: Seat): void {
  const duellist = duel.seats[seat];
  const fainted = remove(duellist.team, ({ health }) => health === 0);
  const next = head(duellist.team);
  duellist.choice = null;
  duellist.mustReplace = fainted !== undefined && size(duellist.team) > 1;
  if (fainted) duel.news.push({ kind: 'faint', seat, name: fainted.name });
  if (fainted && next && !duellist.mustReplace) bringIn(duel, seat, next.slot);
}

function bringIn(duel: Duel, seat: Seat, slot: number): void {
  const { team } = duel.seats[seat];
  moveToFront(team, (fighter) => fighter.slot === slot);
  duel.news.push({ kind: 'enter', seat, name: head(team)?.name ?? '' });
}

function nextStep(duel: Duel, now: number): void {
  duel.step++;
  duel.deadline = now + TIME_TO_CHOOSE;
}

export function endDuel(duel: Duel, state: Duel['state'], winner: Seat | null): void {
  Object.assign(duel, { state, winner, step: duel.step + 1 });
}

export function claimWin(duel: Duel, seat: Seat, now: number): Refusal | undefined {
  if (awaited(duel).includes(seat)) return { refused: 'choose-first' };
  if (now < duel.deadline) return { refused: 'too-early', until: duel.deadline };
  endDuel(duel, 'timeout', seat);
  return undefined;
}
