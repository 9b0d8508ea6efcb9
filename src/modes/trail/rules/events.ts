import { pick } from '../../../engine/dice.ts';
import { seasonOn } from './conditions.ts';
import { applyEffect } from './effects.ts';
import type { Cause, Expedition, OptionResult, Sight } from './expedition.ts';
import { SUPPLIES } from './goods.ts';
import { type Luck, luckOf } from './luck.ts';
import { terrainAt } from './map.ts';
import { randomMember } from './party.ts';
import { helper } from './perks.ts';
import type { Effect, EventOption, Theme, TrailEvent } from './theme.ts';

export function isOpen({ vehicle }: Sight, { cost, perk }: EventOption): boolean {
  if (perk && !helper(vehicle.party, perk)) return false;
  return SUPPLIES.every((supply) => vehicle.inventory[supply] >= (cost?.[supply] ?? 0));
}

export function firstOpenOption(sight: Sight, event: TrailEvent): number {
  return event.options.findIndex((option) => isOpen(sight, option));
}

/** An option's cost and an effect, as one. */
export function withCost({ cost }: EventOption, effect: Effect = {}): Effect {
  const total = { ...effect };
  for (const supply of SUPPLIES) {
    if (cost?.[supply]) total[supply] = (total[supply] ?? 0) - cost[supply];
  }
  return total;
}

export function goesWrong({ risk }: EventOption, luck: Luck): boolean {
  return risk !== undefined && luck.goesWrong(risk.chance);
}

/** Carries out an option of an event or a river. `member` is the position of the one whom it concerns. */
export function applyOption(
  sight: Sight,
  option: EventOption,
  { unlucky, member, cause }: { unlucky: boolean; member: number; cause: Cause },
): OptionResult {
  const { party } = sight.vehicle;
  // The helper is noted first, because the effect may make it faint.
  const companion = option.perk && helper(party, option.perk);
  const wanted = withCost(option, unlucky ? option.risk?.effect : option.effect);
  const effect = applyEffect(sight, wanted, { member: party[member], cause });
  if (!companion) return { unlucky, member, effect };
  return { unlucky, member, helper: party.indexOf(companion), effect };
}

export function settleEvent(
  sight: Sight,
  { event, option, member }: { event: TrailEvent; option: number; member: number },
  luck: Luck,
): void {
  const chosen = event.options[option] ?? {};
  const placeInNews = sight.news.length;
  const result = applyOption(sight, chosen, { unlucky: goesWrong(chosen, luck), member, cause: 'event' });
  // The event is told before any hunger that its delay brought.
  sight.news.splice(placeInNews, 0, { kind: 'event', event: event.id, option, ...result });
}

function canLoseOxen({ options }: TrailEvent): boolean {
  return options.some(({ effect, risk }) => Math.min(effect?.oxen ?? 0, risk?.effect.oxen ?? 0) < 0);
}

/** The events that can happen here and now. One about the oxen makes no sense without any. */
export function fittingEvents({ map, vehicle }: Sight, theme: Theme): TrailEvent[] {
  const terrain = terrainAt(map, vehicle.cell);
  const season = seasonOn(vehicle.days);
  return theme.events
    .filter(({ terrains, seasons }) => terrains.includes(terrain) && seasons.includes(season))
    .filter((event) => vehicle.inventory.oxen > 0 || !canLoseOxen(event));
}

export function startEvent(expedition: Expedition, theme: Theme, trouble: boolean): void {
  const { dice, vehicle, past } = expedition;
  const fitting = fittingEvents(expedition, theme).filter((event) => event.trouble === trouble);
  const subject = randomMember(dice, vehicle.party);
  if (fitting.length === 0 || !subject) return;
  const fresh = fitting.filter(({ id }) => !past.includes(id));
  const event = pick(dice, fresh.length > 0 ? fresh : fitting);
  const member = vehicle.party.indexOf(subject);
  past.push(event.id);
  if (event.asks) expedition.halt = { kind: 'event', event: event.id, member };
  else settleEvent(expedition, { event, option: firstOpenOption(expedition, event), member }, luckOf(dice));
}
