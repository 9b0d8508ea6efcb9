import { z } from 'zod';
import { count } from '../../../engine/fields.ts';
import { inventorySchema } from './inventory.ts';

export const WIDTH = 12;
export const HEIGHT = 8;

/** A cell is its place in reading order, so the finish, top left, is 0. */
export const FINISH = 0;
export const START = WIDTH * HEIGHT - 1;
export const SHORTEST_ROUTE = WIDTH + HEIGHT - 2;
export const CELLS: readonly number[] = Array.from({ length: WIDTH * HEIGHT }, (_, cell) => cell);

export const TERRAINS = ['plains', 'forest', 'mountains', 'desert', 'river'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const DIRECTIONS = ['west', 'north', 'south', 'east'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const cellSchema = count.max(START);

const depotSchema = z.strictObject({
  cell: cellSchema,
  /** Which of the theme's depot names it has. */
  name: count,
  inventory: inventorySchema,
});
export type Depot = z.infer<typeof depotSchema>;

export const trailMapSchema = z.strictObject({
  /** Each cell's terrain, by its first letter. */
  terrain: z.string().length(CELLS.length),
  /** The same, with `?` for each cell that is still hidden. */
  known: z.string().length(CELLS.length),
  depots: z.array(depotSchema),
});
export type TrailMap = z.infer<typeof trailMapSchema>;

export interface Location {
  terrain: Terrain;
  depot: Depot | undefined;
}

export const HIDDEN = '?';
const BY_LETTER: Record<string, Terrain> = Object.fromEntries(TERRAINS.map((name) => [name[0], name]));

export const columnOf = (cell: number): number => cell % WIDTH;
export const rowOf = (cell: number): number => Math.floor(cell / WIDTH);

export function distance(from: number, to: number): number {
  return Math.abs(columnOf(from) - columnOf(to)) + Math.abs(rowOf(from) - rowOf(to));
}

/** How many moves of the shortest route lie behind a cell. */
export const progressAt = (cell: number): number => distance(START, cell);

/** Undefined off the edge of the map. */
export function neighbour(cell: number, direction: Direction): number | undefined {
  if (direction === 'west') return columnOf(cell) > 0 ? cell - 1 : undefined;
  if (direction === 'east') return columnOf(cell) < WIDTH - 1 ? cell + 1 : undefined;
  if (direction === 'north') return rowOf(cell) > 0 ? cell - WIDTH : undefined;
  return rowOf(cell) < HEIGHT - 1 ? cell + WIDTH : undefined;
}

export function terrainAt({ terrain }: Pick<TrailMap, 'terrain'>, cell: number): Terrain {
  return BY_LETTER[terrain.charAt(cell)] ?? 'plains';
}

export function locationAt(map: TrailMap, cell: number): Location {
  return { terrain: terrainAt(map, cell), depot: map.depots.find((depot) => depot.cell === cell) };
}

export const isKnown = (map: TrailMap, cell: number): boolean => map.known[cell] !== HIDDEN;

export function reveal(map: TrailMap, around: number, reach: number): void {
  for (const cell of CELLS) {
    if (isKnown(map, cell) || distance(cell, around) > reach) continue;
    map.known = map.known.slice(0, cell) + map.terrain[cell] + map.known.slice(cell + 1);
  }
}
