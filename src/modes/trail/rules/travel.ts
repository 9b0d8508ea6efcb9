import { between, chance } from '../../../engine/dice.ts';
import { daysToWinter, MILES_PER_CELL, seasonOn, type Way, wayTo } from './conditions.ts';
import { passDays, reportingFalls } from './effects.ts';
import { startEvent } from './events.ts';
import type { Expedition, Sight } from './expedition.ts';
import type { Luck } from './luck.ts';
import { type Direction, FINISH, progressAt, reveal, terrainAt } from './map.ts';
import { anybodyAlive } from './party.ts';
import { helper } from './perks.ts';
import { changeHealth } from './person.ts';
import type { Theme } from './theme.ts';

export const ILLNESS = 2;
const SIGHT = 2;
const LUCKY_EVENT = 0.25;
/** In feet. Snowmelt swells the rivers in spring. */
const DEEPEST = { spring: 7, summer: 6, autumn: 5 };

export function lookAround({ map, vehicle }: Sight): void {
  let reach = SIGHT;
  if (terrainAt(map, vehicle.cell) === 'mountains') reach++;
  if (helper(vehicle.party, 'scout')) reach++;
  reveal(map, vehicle.cell, reach);
}

function applyStrain(sight: Sight, { strain, weather }: Way, luck: Luck): void {
  const { party } = sight.vehicle;
  reportingFalls(sight, weather ?? 'strain', () => {
    for (const member of party) changeHealth(member, -luck.lossTo(strain));
  });
  reportingFalls(sight, 'illness', () => {
    for (const member of party.filter(({ ill }) => ill)) changeHealth(member, -ILLNESS);
  });
}

/** Every map is new, so a tombstone stands as far along the trail as its party got, on whichever route is taken. */
function passGraves({ graves, vehicle, news }: Expedition): void {
  const grave = graves.find(({ cell, progress }) => cell === null && progress <= progressAt(vehicle.cell));
  if (!grave) return;
  grave.cell = vehicle.cell;
  news.push({ kind: 'grave', id: grave.id });
}

export function travel(sight: Sight, direction: Direction, luck: Luck): void {
  const { vehicle } = sight;
  const way = wayTo(sight, direction);
  if (!way) return;
  // Snow stops a party short of a place that it cannot reach in time.
  if (way.days > daysToWinter(sight)) {
    passDays(sight, way.days);
    return;
  }
  vehicle.cell = way.cell;
  vehicle.state = 'moving';
  vehicle.miles += MILES_PER_CELL;
  sight.route.push(way.cell);
  sight.news.push({ kind: 'travelled', days: way.days });
  lookAround(sight);
  passDays(sight, way.days);
  applyStrain(sight, way, luck);
}

/** Whether the last move was a journey that somebody survived, to a place short of the finish. */
export function hasReachedNewPlace({ news, vehicle }: Sight): boolean {
  return news[0]?.kind === 'travelled' && vehicle.cell !== FINISH && anybodyAlive(vehicle.party);
}

/** Decides what the party meets at the end of a journey: a tombstone, and then a river, trouble or good luck. */
export function rollEncounter(expedition: Expedition, theme: Theme, way: Way): void {
  const { dice, vehicle } = expedition;
  passGraves(expedition);
  if (way.crossing) expedition.halt = { kind: 'river', depth: between(dice, 2, DEEPEST[seasonOn(vehicle.days)]) };
  else if (chance(dice, way.risk)) startEvent(expedition, theme, true);
  else if (chance(dice, LUCKY_EVENT)) startEvent(expedition, theme, false);
}
