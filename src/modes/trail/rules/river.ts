import { applyOption, goesWrong, isOpen } from './events.ts';
import type { Crossing, Sight } from './expedition.ts';
import type { Luck } from './luck.ts';
import { progressAt } from './map.ts';
import type { EventOption } from './theme.ts';

const SOAKED_FOOD = 0.3;

/** Each way across, in the terms of an event's option. `depth` is in feet. */
export function crossingsAt({ vehicle }: Sight, depth: number): Record<Crossing, EventOption> {
  const food = -Math.round(vehicle.inventory.food * SOAKED_FOOD);
  const oxen = vehicle.inventory.oxen > 0 ? -1 : 0;
  return {
    ford: { risk: { chance: Math.min(0.9, 0.1 + (depth - 2) * 0.2), effect: { food, oxen, health: -3 } } },
    float: { effect: { days: 1 }, risk: { chance: 0.1 + depth * 0.04, effect: { days: 2, food, everyone: -1 } } },
    ferry: { cost: { money: 20 + 2 * progressAt(vehicle.cell) }, effect: { days: 2 } },
    swim: { perk: 'swim', effect: { days: 1 } },
  };
}

export function canCross(sight: Sight, depth: number, by: Crossing): boolean {
  return isOpen(sight, crossingsAt(sight, depth)[by]);
}

export function cross(sight: Sight, depth: number, by: Crossing, luck: Luck): void {
  const { party } = sight.vehicle;
  const option = crossingsAt(sight, depth)[by];
  const unlucky = goesWrong(option, luck);
  const victim = luck.victim(party);
  const member = victim ? party.indexOf(victim) : 0;
  const result = applyOption(sight, option, { unlucky, member, cause: 'river' });
  sight.news.unshift({ kind: 'crossed', by, ...result });
}
