// A member's turn. The forecast and the move itself come from the same function.
import type { Fighter } from '../../../engine/battle/fighter.ts';
import type { TypeChart } from '../../../engine/battle/gym-rules.ts';
import { type Hit, landHit } from '../../../engine/battle/hit.ts';
import type { Guest } from '../../../engine/meeting.ts';
import { healthAddedBy, type Intent, intentOf, resistsStrike } from './boss.ts';
import { raidHit } from './damage.ts';
import { frontOf, type Member, ownTurnsLeft } from './member.ts';
import {
  isSpent,
  MOST_MEMBERS,
  type Raid,
  type RaidAction,
  type RaidDeed,
  type Result,
  spareTurnsOpenAt,
} from './raid.ts';
import type { RaidRefusal } from './refusals.ts';

const DEEDS_KEPT = 4;
/** A further opening takes the place of the oldest. */
const MOST_OPENINGS = 50;

/** The part of a full hit that each result deals. */
const SHARES: Record<Result, number> = {
  hit: 1,
  combo: 2,
  blunted: 0.5,
  opening: 0.5,
  counter: 0.75,
  idle: 0,
  struck: 0,
};

export interface Forecast extends Hit {
  result: Result;
}

/** Who is about to move, and what the boss has shown them that it will do. */
export interface Situation {
  fighter: Fighter;
  seat: number | null;
  intent: Intent;
}

export interface Order {
  action: RaidAction;
  /** The round that the pressed message showed. The move meets that round's intent, even if others have moved since. */
  round: number;
  trainer: Guest;
  now: number;
}

/** The place of the oldest opening that somebody else made, or -1. */
function openingFor({ openings }: Raid, seat: number | null): number {
  return openings.findIndex((maker) => maker !== seat);
}

function resultOf(chart: TypeChart, raid: Raid, { fighter, seat, intent }: Situation, action: RaidAction): Result {
  if (action === 'guard') return intent === 'strike' ? 'counter' : 'idle';
  if (intent === 'strike' && !resistsStrike(chart, raid.boss, fighter)) return 'struck';
  if (action === 'set-up') return 'opening';
  if (intent === 'brace') return 'blunted';
  return openingFor(raid, seat) >= 0 ? 'combo' : 'hit';
}

export function forecastAction(chart: TypeChart, raid: Raid, situation: Situation, action: RaidAction): Forecast {
  const result = resultOf(chart, raid, situation, action);
  return { result, ...raidHit(chart, situation.fighter, raid.boss, SHARES[result]) };
}

/** Why this member cannot move now, if they cannot. */
export function cannotMove(raid: Raid, member: Member, now: number): RaidRefusal | undefined {
  if (member.seat === null) return raid.members < MOST_MEMBERS ? undefined : { refused: 'raid-full' };
  if (isSpent(raid)) return { refused: 'party-out-of-turns' };
  if (ownTurnsLeft(member) > 0) return undefined;
  const spareAt = spareTurnsOpenAt(raid);
  if (now >= spareAt) return undefined;
  return { refused: 'out-of-turns', spareAt: spareAt < raid.deadline ? spareAt : null };
}

function join(chart: TypeChart, raid: Raid, member: Member): number {
  const health = healthAddedBy(chart, raid, member.team);
  raid.boss.health += health;
  raid.boss.fullHealth += health;
  const seat = raid.members;
  raid.members++;
  member.seat = seat;
  return seat;
}

/** A round lasts a turn for each member, so that the boss does not change its mind faster in a crowd. */
function countTurn(raid: Raid, member: Member, now: number): void {
  if (ownTurnsLeft(member) > 0) raid.lastMoveAt = now;
  raid.step++;
  member.step = raid.step;
  member.turnsTaken++;
  raid.turnsInRound++;
  if (raid.turnsInRound < raid.members) return;
  raid.round++;
  raid.turnsInRound = 0;
}

/** The caller has checked {@link cannotMove}, and that the raid is on. A member's first move joins the party. */
export function takeTurn(chart: TypeChart, raid: Raid, member: Member, order: Order): RaidDeed {
  const seat = member.seat ?? join(chart, raid, member);
  const fighter = frontOf(member);
  const intent = intentOf(raid, order.round);
  const { result, ...hit } = forecastAction(chart, raid, { fighter, seat, intent }, order.action);

  landHit(fighter, raid.boss, hit);
  if (result === 'combo') raid.openings.splice(openingFor(raid, seat), 1);
  if (result === 'opening') raid.openings = [...raid.openings, seat].slice(-MOST_OPENINGS);
  // The last Pokémon only loses its turn, so that nobody is put out of a raid.
  if (result === 'struck' && member.team.length > 1) member.team.shift();
  countTurn(raid, member, order.now);

  const { number, name, form, sprite, shiny } = fighter;
  const pokemon = { number, name, form, sprite, shiny };
  const deed = { seat, trainer: order.trainer, pokemon, result, ...hit, turnsLeft: ownTurnsLeft(member) };
  raid.deeds = [deed, ...raid.deeds.filter((one) => one.seat !== seat)].slice(0, DEEDS_KEPT);
  return deed;
}
