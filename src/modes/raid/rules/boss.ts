// Which boss appears, how much health it has, and what it does.
import { type Fighter, fighterOf } from '../../../engine/battle/fighter.ts';
import { gymHit, type TypeChart } from '../../../engine/battle/gym-rules.ts';
import { MINUTE } from '../../../engine/calendar.ts';
import { between, type Dice, pick, pickWeighted, seededDice, shuffled } from '../../../engine/dice.ts';
import type { Rarity, Species } from '../../../engine/species.ts';
import { powerOf, raidHit, WEAKEST_POWER } from './damage.ts';
import { RAID_MINUTES, type Raid, SMALLEST_PARTY, STARS, type Stars, TURNS_EACH } from './raid.ts';

interface Tier {
  weight: number;
  rarities: Rarity[];
  /** The health that a member adds, in plain hits for each of their turns. */
  toughness: number;
}

const TIERS: Record<Stars, Tier> = {
  1: { weight: 3, rarities: ['uncommon'], toughness: 0.85 },
  2: { weight: 4, rarities: ['rare'], toughness: 1.02 },
  3: { weight: 3, rarities: ['rare', 'legendary'], toughness: 1.19 },
};

/** The first few members have fewer chances to set each other up, so they add less health. */
const FIRST_SEATS_SHARE = 0.9;

const INTENTS = ['rest', 'brace', 'strike'] as const;
/** What the boss will do in a round. */
export type Intent = (typeof INTENTS)[number];

/** Each three rounds have every intent once. A raid never opens with a strike. */
export function intentOf({ seed }: Raid, round: number): Intent {
  const cycle = Math.floor(round / INTENTS.length);
  const order = shuffled(seededDice(seed + cycle), INTENTS);
  if (cycle === 0 && order[0] === 'strike') order.reverse();
  return order[round % INTENTS.length] ?? 'rest';
}

/** A boss strikes with its first type. */
export function resistsStrike(chart: TypeChart, boss: Fighter, fighter: Fighter): boolean {
  return gymHit(chart, { ...boss, types: boss.types.slice(0, 1) }, fighter).effect < 1;
}

function healthFor(damagePerTurn: number, stars: Stars, seat: number): number {
  const share = seat < SMALLEST_PARTY ? FIRST_SEATS_SHARE : 1;
  return Math.round(damagePerTurn * TURNS_EACH * TIERS[stars].toughness * share);
}

/**
 * The health that the next member adds, which follows their hardest hitter, so that a weak team is no burden. Only half
 * of a type advantage is counted, which leaves it worth bringing.
 */
export function healthAddedBy(chart: TypeChart, { boss, stars, members }: Raid, team: readonly Fighter[]): number {
  const measures = team.map((one) => (powerOf(one) + raidHit(chart, one, boss).damage) / 2);
  const health = healthFor(Math.max(...measures), stars, members);
  if (members >= SMALLEST_PARTY) return health;
  return Math.max(0, health - healthFor(WEAKEST_POWER, stars, members));
}

/** `pool` must not be empty. If it has no species of a tier's rarities, any will do. */
export function newRaid(id: string, dice: Dice, pool: readonly Species[], now: number): Raid {
  const stars = pickWeighted(dice, STARS, (one) => TIERS[one].weight);
  const fitting = pool.filter(({ rarity }) => TIERS[stars].rarities.includes(rarity));
  const species = pick(dice, fitting.length > 0 ? fitting : pool);
  return {
    id,
    step: 0,
    deadline: now + RAID_MINUTES * MINUTE,
    boss: fighterOf(species, 0, SMALLEST_PARTY * healthFor(WEAKEST_POWER, stars, 0)),
    stars,
    seed: between(dice, 0, 2 ** 31),
    round: 0,
    turnsInRound: 0,
    members: 0,
    openings: [],
    lastMoveAt: now,
    deeds: [],
  };
}
