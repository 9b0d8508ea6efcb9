import { between, chance } from '../dice.ts';
import { daysToWinter, MILES_PER_CELL, seasonOn, type Way } from './conditions.ts';
import { passDays } from './effects.ts';
import { startEvent } from './events.ts';
import type { Expedition } from './expedition.ts';
import { FINISH, progressAt, reveal, terrainAt } from './map.ts';
import { anybodyAlive } from './party.ts';
import { helper } from './perks.ts';
import { changeHealth } from './person.ts';
import type { Theme } from './theme.ts';

export const ILLNESS = 2;
const SIGHT = 2;
const LUCK = 0.25;
/** In feet. Snowmelt swells the rivers in spring. */
const DEEPEST = { spring: 7, summer: 6, autumn: 5 };

export function lookAround({ map, vehicle }: Expedition): void {
  const height = terrainAt(map, vehicle.cell) === 'mountains' ? 1 : 0;
  reveal(map, vehicle.cell, SIGHT + height + (helper(vehicle.party, 'scout') ? 1 : 0));
}

function wear({ dice, vehicle }: Expedition, strain: number): void {
  for (const member of vehicle.party) {
    const lost = Math.floor(strain) + (chance(dice, strain % 1) ? 1 : 0);
    changeHealth(member, -lost - (member.ill ? ILLNESS : 0));
  }
}

/** Every map is new, so a tombstone stands as far along the trail as its party got, on whichever route is taken. */
function passGraves({ graves, vehicle, news }: Expedition): void {
  const grave = graves.find(({ cell, progress }) => cell === null && progress <= progressAt(vehicle.cell));
  if (!grave) return;
  grave.cell = vehicle.cell;
  news.push({ kind: 'grave', id: grave.id });
}

export function travel(expedition: Expedition, theme: Theme, way: Way): void {
  const { dice, vehicle } = expedition;
  // Snow stops a party short of a place that it cannot reach in time.
  if (way.days > daysToWinter(expedition)) return void passDays(expedition, daysToWinter(expedition));
  vehicle.cell = way.cell;
  vehicle.state = 'moving';
  vehicle.miles += MILES_PER_CELL;
  expedition.route.push(way.cell);
  expedition.news.push({ kind: 'travelled', days: way.days });
  lookAround(expedition);
  passDays(expedition, way.days);
  wear(expedition, way.strain);
  if (way.cell === FINISH || !anybodyAlive(vehicle.party)) return;
  passGraves(expedition);
  if (way.crossing) expedition.halt = { kind: 'river', depth: between(dice, 2, DEEPEST[seasonOn(vehicle.days)]) };
  else if (chance(dice, way.risk)) startEvent(expedition, theme, true);
  else if (chance(dice, LUCK)) startEvent(expedition, theme, false);
}
