import { between, type Dice, pick, roll, shuffled } from '../../../engine/dice.ts';
import { LAND } from './conditions.ts';
import { newInventory } from './inventory.ts';
import {
  CELLS,
  columnOf,
  type Depot,
  distance,
  FINISH,
  HEIGHT,
  HIDDEN,
  neighbour,
  progressAt,
  reveal,
  rowOf,
  START,
  type Terrain,
  type TrailMap,
  WIDTH,
} from './map.ts';

const DEPOTS = 9;
const DEPOT_SPACING = 3;
const FIRST_SIGHT = 2;

/** The bounds on the quickest route, in days at a steady pace: every map can be crossed, and none too easily. */
export const QUICKEST = { least: 104, most: 118 };

/** Four belts from west to east, of three regions each: wet coast, high range, dry basin, prairie. */
const BELTS: Terrain[][][] = [
  [
    ['forest', 'forest', 'mountains'],
    ['forest', 'plains', 'desert'],
  ],
  [
    ['mountains', 'mountains', 'desert'],
    ['mountains', 'mountains', 'forest'],
  ],
  [
    ['desert', 'desert', 'plains'],
    ['desert', 'mountains', 'plains'],
    ['desert', 'forest', 'plains'],
  ],
  [
    ['plains', 'plains', 'forest'],
    ['plains', 'forest', 'forest'],
  ],
];

/** Each cell takes the terrain of the nearest region's centre. */
function regions(dice: Dice): Terrain[] {
  const centres = BELTS.flatMap((kinds, belt) =>
    shuffled(dice, pick(dice, kinds)).map((terrain, place) => ({
      terrain,
      x: belt * 3 - 0.5 + roll(dice) * 3,
      y: ((place + roll(dice)) * HEIGHT) / 3 - 0.5,
    })),
  );
  return CELLS.map((cell) => {
    const away = centres.map(({ x, y }) => (x - columnOf(cell)) ** 2 + (y - rowOf(cell)) ** 2);
    return centres[away.indexOf(Math.min(...away))]?.terrain ?? 'plains';
  });
}

/** From the top edge to the bottom, so that no route avoids it. Two bends in a row, or one at an edge, would make a lake. */
function carveRiver(dice: Dice, land: Terrain[], west: number, east: number): void {
  let column = between(dice, west, east);
  for (let row = 0, bend = 0; row < HEIGHT; row++) {
    land[row * WIDTH + column] = 'river';
    const bends = [-1, 0, 1].filter((turn) => column + turn >= west && column + turn <= east);
    bend = bend === 0 && row > 0 && row < HEIGHT - 1 ? pick(dice, bends) : 0;
    column += bend;
    land[row * WIDTH + column] = 'river';
  }
}

/** The days that the best route takes, going only west and north. */
export function quickestCrossing(land: readonly Terrain[]): number {
  const days: number[] = [];
  for (const cell of CELLS) {
    const onward = [neighbour(cell, 'west'), neighbour(cell, 'north')].filter((next) => next !== undefined);
    days.push(
      cell === FINISH ? 0 : Math.min(...onward.map((next) => (days[next] ?? 0) + LAND[land[next] ?? 'plains'].days)),
    );
  }
  return days[START] ?? 0;
}

function newDepot(dice: Dice, cell: number, name: number): Depot {
  const inventory =
    cell === START
      ? newInventory({ money: 500, food: 2000, oxen: 12, parts: 8, medicine: 8, hunting: 20 })
      : newInventory({
          money: between(dice, 6, 20) * 10,
          food: between(dice, 5, 12) * 50,
          oxen: between(dice, 0, 3),
          parts: between(dice, 0, 3),
          medicine: between(dice, 0, 3),
          hunting: between(dice, 2, 6),
        });
  return { cell, name, inventory };
}

/** Named in order of distance, so that a theme's places come in the order it lists them. */
function placeDepots(dice: Dice, land: readonly Terrain[]): Depot[] {
  const cells = [START];
  for (const cell of shuffled(dice, CELLS)) {
    const apart = cells.every((other) => distance(cell, other) >= DEPOT_SPACING) && distance(cell, FINISH) > 1;
    if (apart && land[cell] !== 'river' && cells.length < DEPOTS) cells.push(cell);
  }
  return cells.sort((a, b) => progressAt(a) - progressAt(b)).map((cell, name) => newDepot(dice, cell, name));
}

export function newMap(dice: Dice): TrailMap {
  for (;;) {
    const land = regions(dice);
    carveRiver(dice, land, 2, 4);
    carveRiver(dice, land, 7, 9);
    land[START] = 'plains';
    land[FINISH] = 'plains';
    const days = quickestCrossing(land);
    if (days < QUICKEST.least || days > QUICKEST.most) continue;
    const terrain = land.map((name) => name[0]).join('');
    const map = { terrain, known: HIDDEN.repeat(CELLS.length), depots: placeDepots(dice, land) };
    reveal(map, START, FIRST_SIGHT);
    reveal(map, FINISH, 0);
    return map;
  }
}
