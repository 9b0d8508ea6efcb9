import type { Pace, Profession, Rations, Sight } from './expedition.ts';
import { DIRECTIONS, type Direction, locationAt, neighbour, type Terrain } from './map.ts';
import { countAlive } from './party.ts';
import { helper } from './perks.ts';
import { SEASONS, type Season } from './theme.ts';

export const WINTER = 140;
export const MILES_PER_CELL = 110;

export const PROFESSION: Record<Profession, { money: number; multiplier: number }> = {
  banker: { money: 1600, multiplier: 1 },
  carpenter: { money: 800, multiplier: 2 },
  farmer: { money: 400, multiplier: 3 },
};

/** `risk` is the chance of trouble, `strain` the health that a member loses on average, `game` a usual hunt. */
export const LAND: Record<Terrain, { days: number; risk: number; strain: number; game: number }> = {
  plains: { days: 5, risk: 0.25, strain: 0.2, game: 270 },
  forest: { days: 7, risk: 0.35, strain: 0.2, game: 340 },
  mountains: { days: 9, risk: 0.5, strain: 0.4, game: 150 },
  desert: { days: 6, risk: 0.45, strain: 0.3, game: 70 },
  river: { days: 7, risk: 0.35, strain: 0.3, game: 220 },
};

export const PACE: Record<Pace, { time: number; risk: number; strain: number }> = {
  steady: { time: 1, risk: 0, strain: 0 },
  brisk: { time: 0.8, risk: 0.1, strain: 0.6 },
  gruelling: { time: 0.6, risk: 0.2, strain: 1.5 },
};

export const RATION: Record<Rations, { pounds: number; strain: number }> = {
  filling: { pounds: 3, strain: 0 },
  meagre: { pounds: 2, strain: 0.4 },
  bare: { pounds: 1, strain: 1.1 },
};

/** Time on the road, by the number of oxen. With none, the party pulls. */
const TEAM_TIME = [1.7, 1.45, 1.25, 1.12, 1, 0.96, 0.92];
export const FULL_TEAM = 4;
const WEATHER_STRAIN = 0.5;
const CLIMBING_SAVES = 2;
const WARNED_RISK_FACTOR = 0.8;

/** What one move would cost. */
export interface Way {
  direction: Direction;
  cell: number;
  terrain: Terrain;
  days: number;
  risk: number;
  strain: number;
  /** It enters a river from dry land, which halts the party in place of any event. */
  crossing: boolean;
  /** Weather that adds to the strain, with no companion to ward it off. */
  weather: 'cold' | 'heat' | null;
}

export function seasonOn(day: number): Season {
  return SEASONS[Math.floor((day * SEASONS.length) / WINTER)] ?? 'autumn';
}

export const daysToWinter = ({ vehicle }: Sight): number => Math.max(0, WINTER - vehicle.days);

export function foodPerDay({ vehicle, rations }: Pick<Sight, 'vehicle' | 'rations'>): number {
  return countAlive(vehicle.party) * RATION[rations].pounds;
}

export function daysOfFood(sight: Pick<Sight, 'vehicle' | 'rations'>): number {
  return Math.floor(sight.vehicle.inventory.food / Math.max(1, foodPerDay(sight)));
}

function weatherIn({ vehicle: { party, days } }: Sight, terrain: Terrain): Way['weather'] {
  if (terrain === 'desert') return helper(party, 'cool') ? null : 'heat';
  if (helper(party, 'warm')) return null;
  return terrain === 'mountains' || seasonOn(days) === 'autumn' ? 'cold' : null;
}

/** Undefined where the map ends. */
export function wayTo(sight: Sight, direction: Direction): Way | undefined {
  const { party, inventory } = sight.vehicle;
  const cell = neighbour(sight.vehicle.cell, direction);
  if (cell === undefined) return undefined;
  const { terrain } = locationAt(sight.map, cell);
  const land = LAND[terrain];
  const pace = PACE[sight.pace];
  const weather = weatherIn(sight, terrain);
  const strain = land.strain + pace.strain + RATION[sight.rations].strain + (weather ? WEATHER_STRAIN : 0);
  const days = land.days - (terrain === 'mountains' && helper(party, 'climb') ? CLIMBING_SAVES : 0);
  return {
    direction,
    cell,
    terrain,
    days: Math.round(days * pace.time * (TEAM_TIME[inventory.oxen] ?? 1)),
    risk: (land.risk + pace.risk) * (helper(party, 'warn') ? WARNED_RISK_FACTOR : 1),
    strain: Math.round(strain * 10) / 10,
    crossing: terrain === 'river' && locationAt(sight.map, sight.vehicle.cell).terrain !== 'river',
    weather,
  };
}

export const waysAhead = (sight: Sight): Way[] => DIRECTIONS.flatMap((direction) => wayTo(sight, direction) ?? []);
