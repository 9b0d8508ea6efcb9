import { chance, pick } from '../dice.ts';
import { seasonOn } from './conditions.ts';
import { applyEffect } from './effects.ts';
import type { Expedition, Sight } from './expedition.ts';
import { SUPPLIES } from './goods.ts';
import { terrainAt } from './map.ts';
import { randomMember } from './party.ts';
import { helper } from './perks.ts';
import type { Effect, EventOption, Theme, TrailEvent } from './theme.ts';

export function isOpen({ vehicle }: Sight, { cost, perk }: EventOption): boolean {
  const affordable = SUPPLIES.every((supply) => vehicle.inventory[supply] >= (cost?.[supply] ?? 0));
  return affordable && (!perk || helper(vehicle.party, perk) !== undefined);
}

/** An option's cost and an effect, as one. */
export function withCost({ cost }: EventOption, effect: Effect = {}): Effect {
  const total = { ...effect };
  for (const supply of SUPPLIES) if (cost?.[supply]) total[supply] = (total[supply] ?? 0) - cost[supply];
  return total;
}

export function settleEvent(expedition: Expedition, event: TrailEvent, option: number, member: number): void {
  const chosen = event.options[option] ?? {};
  const unlucky = chosen.risk !== undefined && chance(expedition.dice, chosen.risk.chance);
  const [wanted, at] = [withCost(chosen, unlucky ? chosen.risk?.effect : chosen.effect), expedition.news.length];
  const effect = applyEffect(expedition, wanted, expedition.vehicle.party[member]);
  // The event is told before any hunger that its delay brought.
  expedition.news.splice(at, 0, { kind: 'event', event: event.id, option, unlucky, member, effect });
}

/** An event about the oxen makes no sense without any. */
function needsOxen({ options }: TrailEvent): boolean {
  return options.some(({ effect, risk }) => Math.min(effect?.oxen ?? 0, risk?.effect.oxen ?? 0) < 0);
}

export function startEvent(expedition: Expedition, theme: Theme, trouble: boolean): void {
  const { dice, vehicle, past } = expedition;
  const [terrain, season] = [terrainAt(expedition.map, vehicle.cell), seasonOn(vehicle.days)];
  const fitting = theme.events.filter(
    (event) =>
      event.trouble === trouble &&
      event.terrains.includes(terrain) &&
      event.seasons.includes(season) &&
      (vehicle.inventory.oxen > 0 || !needsOxen(event)),
  );
  const subject = randomMember(dice, vehicle.party);
  if (fitting.length === 0 || !subject) return;
  const fresh = fitting.filter(({ id }) => !past.includes(id));
  const event = pick(dice, fresh.length > 0 ? fresh : fitting);
  const member = vehicle.party.indexOf(subject);
  past.push(event.id);
  if (event.asks) expedition.halt = { kind: 'event', event: event.id, member };
  else
    settleEvent(
      expedition,
      event,
      event.options.findIndex((option) => isOpen(expedition, option)),
      member,
    );
}
