import { daysToWinter, foodPerDay } from './conditions.ts';
import type { Cause, Sight } from './expedition.ts';
import { SUPPLIES } from './goods.ts';
import { reveal } from './map.ts';
import { living, starve } from './party.ts';
import { changeHealth, FULL_HEALTH, isAlive, type Person } from './person.ts';
import type { Effect } from './theme.ts';
import { roomFor } from './vehicle.ts';

/** Runs `harm`, and puts whoever it kills or makes faint in the news, with the cause. */
export function reportingFalls({ vehicle, news }: Sight, cause: Cause, harm: () => void): void {
  const wereAlive = living(vehicle.party);
  harm();
  for (const member of wereAlive) {
    if (!isAlive(member)) news.push({ kind: 'fell', member: vehicle.party.indexOf(member), cause });
  }
}

/** The party eats, or starves if the food falls short: at most once a move. Winter cuts the days short. Says whether it ate. */
export function passDays(sight: Sight, wanted: number): boolean {
  const { vehicle, news } = sight;
  const days = Math.min(wanted, daysToWinter(sight));
  const needed = foodPerDay(sight) * days;
  const fed = needed <= vehicle.inventory.food;
  vehicle.days += days;
  vehicle.inventory.food = Math.max(0, vehicle.inventory.food - needed);
  if (!fed && !news.some(({ kind }) => kind === 'starved')) {
    news.push({ kind: 'starved' });
    reportingFalls(sight, 'hunger', () => starve(vehicle.party));
  }
  return fed;
}

const missingHealth = (member: Person): number => FULL_HEALTH - member.health;

/** What an effect comes to for this party: nobody loses what they lack, or gains what does not fit. */
function withinLimits(sight: Sight, effect: Effect, member: Person | undefined): Effect {
  const { vehicle } = sight;
  const days = Math.min(effect.days ?? 0, daysToWinter(sight));
  const limited = { ...effect, days };
  for (const supply of SUPPLIES) {
    let room = supply === 'money' ? Number.POSITIVE_INFINITY : roomFor(vehicle, supply);
    // What is eaten meanwhile makes room for more.
    if (supply === 'food') room += foodPerDay(sight) * days;
    limited[supply] = Math.max(-vehicle.inventory[supply], Math.min(room, effect[supply] ?? 0));
  }
  limited.everyone = Math.min(effect.everyone ?? 0, Math.max(0, ...living(vehicle.party).map(missingHealth)));
  limited.health = member ? Math.min(effect.health ?? 0, missingHealth(member)) : 0;
  return Object.fromEntries(Object.entries(limited).filter(([, change]) => change !== 0));
}

/** Whom an effect's `health` and `ill` are for, and what to name as the cause if anybody falls. */
interface Mishap {
  member?: Person;
  cause?: Cause;
}

/** Returns what really happened. */
export function applyEffect(sight: Sight, effect: Effect, { member, cause = 'event' }: Mishap = {}): Effect {
  const { vehicle, map } = sight;
  const happened = withinLimits(sight, effect, member);
  for (const supply of SUPPLIES) vehicle.inventory[supply] += happened[supply] ?? 0;
  reportingFalls(sight, cause, () => {
    if (member) changeHealth(member, happened.health ?? 0);
    for (const one of vehicle.party) changeHealth(one, happened.everyone ?? 0);
  });
  if (member && effect.ill && isAlive(member)) member.ill = true;
  else delete happened.ill;
  if (effect.scout) reveal(map, vehicle.cell, effect.scout);
  if (happened.days) passDays(sight, happened.days);
  return happened;
}
