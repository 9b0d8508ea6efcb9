import { blend, type Canvas, type Colour, createCanvas, ellipse, rectangle, stand } from '../../../pictures/canvas.ts';
import { CELLS, columnOf, DIRECTIONS, FINISH, HEIGHT, HIDDEN, neighbour, rowOf, WIDTH } from '../rules/map.ts';
import { COMPASS, DEPOT, FLAG, TOMBSTONE, WAGON } from './art.ts';
import { type Decal, FRINGES, GROUND, PARCHMENT, PROPS, RIVERS, SIDES, TILE, VARIANTS } from './tiles.ts';

export interface MapPicture {
  kind: 'trail-map';
  /** A letter for each cell's terrain, or `?`. */
  known: string;
  /** The vehicle stands on the last. */
  route: number[];
  depots: number[];
  graves: number[];
  /** Puts a tombstone in the vehicle's place. */
  lost: boolean;
}

const MARGIN = 6;
const [ACROSS, DOWN] = [WIDTH * TILE + 2 * MARGIN, HEIGHT * TILE + 2 * MARGIN];
const [ROUTE, ROUTE_RIM] = [0xd62f26, 0xfff6dc];
const DOTS_PER_MOVE = 3;
const TORN_EDGE = blend(PARCHMENT, 0x5d4127, 0.4);
/** Where two kinds of ground meet, the later one reaches over the other. */
const LAYERS = 'prdmf';

const leftOf = (cell: number): number => MARGIN + columnOf(cell) * TILE;
const topOf = (cell: number): number => MARGIN + rowOf(cell) * TILE;
const variantOf = (cell: number): number => (cell * 7 + rowOf(cell) * 3 + (cell >> 2)) % VARIANTS;

function blankMap(): Canvas {
  const canvas = createCanvas(ACROSS, DOWN, 0x5d4127);
  for (const [inset, colour] of [
    [1, 0x9a6a3a],
    [4, 0x5d4127],
    [5, TORN_EDGE],
    [MARGIN, PARCHMENT],
  ] as const) {
    rectangle(canvas, inset, inset, ACROSS - 2 * inset, DOWN - 2 * inset, colour);
  }
  const faint = blend(PARCHMENT, 0x9c7d52, 0.3);
  for (const cell of CELLS) {
    for (let dash = 0; dash < TILE; dash += 4) {
      if (columnOf(cell) > 0) rectangle(canvas, leftOf(cell), topOf(cell) + dash, 1, 1, faint);
      if (rowOf(cell) > 0) rectangle(canvas, leftOf(cell) + dash, topOf(cell), 1, 1, faint);
    }
  }
  stand(canvas, COMPASS, MARGIN + TILE / 2, DOWN - MARGIN - 2);
  return canvas;
}

const BLANK = blankMap();

function apply({ pixels }: Canvas, decal: Decal | undefined, cell: number): void {
  const corner = topOf(cell) * ACROSS + leftOf(cell);
  for (const { x, y, colour } of decal ?? []) pixels[corner + y * ACROSS + x] = colour;
}

/** Paints a ragged band just inside one side of a cell, with its inner edge in `rim`. */
function fringe({ pixels }: Canvas, cell: number, side: number, colour: Colour, rim: Colour): void {
  const [dx, dy] = SIDES[side] ?? [0, 0];
  const edge = (topOf(cell) + (dy > 0 ? TILE - 1 : 0)) * ACROSS + leftOf(cell) + (dx > 0 ? TILE - 1 : 0);
  const [along, inward] = [dx === 0 ? 1 : ACROSS, -dx - dy * ACROSS];
  const depths = FRINGES[(variantOf(cell) + side) % VARIANTS] ?? [];
  for (let at = 0; at < TILE; at++) {
    const depth = depths[at] ?? 0;
    for (let step = 0; step <= depth; step++) pixels[edge + at * along + step * inward] = step < depth ? colour : rim;
  }
}

/** A river flows through two sides. Where the map does not yet show both, it runs on into the unknown. */
function riverSides(known: string, cell: number): number {
  const beyond = DIRECTIONS.map((direction) => known[neighbour(cell, direction) ?? -1]);
  const sides = [1, 2, 0, 3];
  const shown = sides.filter((side) => beyond[side] === 'r' || beyond[side] === undefined);
  const guessed = sides.filter((side) => beyond[side] === HIDDEN);
  return [...shown, ...guessed].slice(0, 2).reduce((bits, side) => bits | (1 << side), 0);
}

function drawCell(canvas: Canvas, known: string, cell: number, bare: boolean): void {
  const letter = known[cell] ?? HIDDEN;
  const beyond = DIRECTIONS.map((direction) => known[neighbour(cell, direction) ?? -1] ?? letter);
  if (letter === HIDDEN) {
    for (const [side, other] of beyond.entries())
      if (other !== HIDDEN) fringe(canvas, cell, side, GROUND[other] ?? 0, TORN_EDGE);
    return;
  }
  rectangle(canvas, leftOf(cell), topOf(cell), TILE, TILE, GROUND[letter] ?? 0);
  for (const [side, other] of beyond.entries()) {
    const colour = GROUND[other] ?? 0;
    if (LAYERS.indexOf(other) > LAYERS.indexOf(letter)) fringe(canvas, cell, side, colour, colour);
  }
  if (letter === 'r') apply(canvas, RIVERS[riverSides(known, cell)], cell);
  else if (!bare) apply(canvas, PROPS[letter]?.[variantOf(cell)], cell);
}

function drawRoute(canvas: Canvas, route: readonly number[]): void {
  for (const [place, to] of route.entries()) {
    const from = route[place - 1] ?? to;
    for (let dot = 1; dot <= DOTS_PER_MOVE; dot++) {
      const along = (edgeOf: typeof leftOf): number =>
        Math.round(edgeOf(from) + ((edgeOf(to) - edgeOf(from)) * dot) / DOTS_PER_MOVE) + TILE / 2 - 1;
      const [x, y] = [along(leftOf), along(topOf)];
      // The pale rim keeps a red dot visible on green, whatever the eye makes of those two.
      rectangle(canvas, x - 1, y, 4, 2, ROUTE_RIM);
      rectangle(canvas, x, y - 1, 2, 4, ROUTE_RIM);
      rectangle(canvas, x, y, 2, 2, ROUTE);
    }
  }
}

export function drawMap({ known, route, depots, graves, lost }: MapPicture): Canvas {
  const canvas = { ...BLANK, pixels: BLANK.pixels.slice() };
  const place = (art: Canvas, cell: number, dx = 0, dy = 0): void =>
    stand(canvas, art, leftOf(cell) + TILE / 2 + dx, topOf(cell) + TILE - 2 + dy);
  const here = route.at(-1) ?? 0;
  for (const cell of CELLS) drawCell(canvas, known, cell, cell === FINISH || depots.includes(cell));
  drawRoute(canvas, route);
  for (const cell of depots) place(DEPOT, cell, 0, cell === here ? -9 : -1);
  for (const cell of graves) place(TOMBSTONE, cell, 4, 2);
  place(FLAG, FINISH, 1, here === FINISH ? -7 : 0);
  if (!lost) ellipse(canvas, leftOf(here) + TILE / 2, topOf(here) + TILE - 3, 8, 3, 0xffe45c);
  place(lost ? TOMBSTONE : WAGON, here, 0, lost ? -2 : 0);
  return canvas;
}
