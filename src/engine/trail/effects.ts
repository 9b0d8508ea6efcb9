import { foodPerDay } from './conditions.ts';
import type { Expedition } from './expedition.ts';
import { SUPPLIES } from './goods.ts';
import { reveal } from './map.ts';
import { starve } from './party.ts';
import { changeHealth, isAlive, type Person } from './person.ts';
import type { Effect } from './theme.ts';
import { roomFor, type Vehicle } from './vehicle.ts';

/** The party eats, or starves if the food falls short: at most once a move. Says whether it ate. */
export function passDays(expedition: Expedition, days: number): boolean {
  const { vehicle, news } = expedition;
  const needed = foodPerDay(expedition) * days;
  const fed = needed <= vehicle.inventory.food;
  vehicle.days += days;
  vehicle.inventory.food = Math.max(0, vehicle.inventory.food - needed);
  if (!fed && !news.some(({ kind }) => kind === 'starved')) {
    starve(vehicle.party);
    news.push({ kind: 'starved' });
  }
  return fed;
}

/** What an effect comes to for this vehicle: nobody loses what they lack, or gains what does not fit. */
export function withinMeans(vehicle: Vehicle, effect: Effect): Effect {
  const possible = { ...effect };
  for (const supply of SUPPLIES) {
    const room = supply === 'money' ? Number.POSITIVE_INFINITY : roomFor(vehicle, supply);
    const change = Math.max(-vehicle.inventory[supply], Math.min(room, effect[supply] ?? 0));
    if (change === 0) delete possible[supply];
    else possible[supply] = change;
  }
  return possible;
}

/** Returns what really happened. */
export function applyEffect(expedition: Expedition, effect: Effect, member?: Person): Effect {
  const { vehicle, map } = expedition;
  const happened = withinMeans(vehicle, effect);
  for (const supply of SUPPLIES) vehicle.inventory[supply] += happened[supply] ?? 0;
  if (member) changeHealth(member, effect.health ?? 0);
  for (const one of vehicle.party) changeHealth(one, effect.everyone ?? 0);
  if (member && effect.ill && isAlive(member)) member.ill = true;
  if (effect.scout) reveal(map, vehicle.cell, effect.scout);
  if (effect.days) passDays(expedition, effect.days);
  return happened;
}
