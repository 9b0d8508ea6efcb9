import {
  type Canvas,
  type Colour,
  createCanvas,
  cropped,
  greyed,
  pixelArt,
  rectangle,
  stamp,
  stand,
} from './canvas.ts';
import type { Look, Sprites } from './sprites.ts';

export interface GridCell {
  number: number;
  /** Left out for a species that has not been seen. */
  seen?: Look & { caught: boolean; candies?: number; mastered?: boolean };
}

export interface DexGrid {
  kind: 'dex';
  columns: number;
  cells: GridCell[];
}

const CELL = { width: 48, height: 46 };
const ROOM = { width: 46, height: 37, isClosed: true };
const GAP = 2;
const BORDER = 4;
const PAINT = {
  shell: 0xc93a3a,
  screen: 0x1d2029,
  unknown: 0x282c38,
  seen: 0x363b4a,
  caught: 0xe9f2dd,
  mastered: 0xffe08a,
  lightInk: 0xc3c9d6,
  darkInk: 0x282c38,
  candy: 0xf4608f,
};

/** The digits 0 to 9, side by side. */
const DIGITS = [
  '### .#. ### ### #.# ### ### ### ### ###',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#',
  '#.# .#. ### ### ### ### ### ..# ### ###',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#',
  '### ### ### ### ..# ### ### ..# ### ###',
];
const DIGIT_STRIP = pixelArt(DIGITS, { '#': PAINT.lightInk });
/** A digit's room, with the space that follows it. */
const DIGIT = { width: 4, height: 5 };
const CANDY = pixelArt(['...###...', '#.#####.#', '#########', '#.#####.#', '...###...'], { '#': PAINT.candy });
const MARGIN = 2;

function writeDigits(canvas: Canvas, digits: string, x: number, y: number, ink: Colour): void {
  for (const [place, digit] of [...digits].entries()) {
    const glyph = cropped(DIGIT_STRIP, Number(digit) * DIGIT.width, 0, DIGIT.width, DIGIT.height);
    stamp(canvas, glyph, x + place * DIGIT.width, y, { tint: () => ink });
  }
}

/** A sweet and the count beside it, on a dark label in the bottom right corner. */
function drawCandyCount(tile: Canvas, candies: number): void {
  const digits = String(candies);
  const label = createCanvas(CANDY.width + digits.length * DIGIT.width + 2 * MARGIN, DIGIT.height + 2, PAINT.screen);
  stamp(label, CANDY, 1, 1);
  writeDigits(label, digits, 1 + CANDY.width + MARGIN, 1, PAINT.caught);
  stamp(tile, label, tile.width - label.width, tile.height - label.height);
}

function backgroundOf({ seen }: GridCell): Colour {
  if (!seen) return PAINT.unknown;
  if (seen.mastered) return PAINT.mastered;
  return seen.caught ? PAINT.caught : PAINT.seen;
}

function drawCell(sprites: Sprites, cell: GridCell): Canvas {
  const { number, seen } = cell;
  const tile = createCanvas(CELL.width, CELL.height, backgroundOf(cell));
  if (seen) {
    const sprite = sprites.spriteOf(seen, ROOM);
    // It is centred below the number. One that is too tall for the cell loses its feet rather than its head.
    const centredFeet = Math.min(CELL.height, Math.floor((CELL.height + sprite.height + DIGIT.height) / 2));
    stand(tile, sprite, CELL.width / 2, Math.max(sprite.height, centredFeet), seen.caught ? {} : { tint: greyed });
  }
  if (seen?.candies) drawCandyCount(tile, seen.candies);
  writeDigits(tile, String(number).padStart(3, '0'), MARGIN, MARGIN, seen?.caught ? PAINT.darkInk : PAINT.lightInk);
  return tile;
}

export function drawDexGrid({ cells, columns }: DexGrid, sprites: Sprites): Canvas {
  const rows = Math.ceil(cells.length / columns);
  const inset = BORDER + GAP;
  const canvas = createCanvas(
    columns * (CELL.width + GAP) + inset + BORDER,
    rows * (CELL.height + GAP) + inset + BORDER,
    PAINT.shell,
  );
  rectangle(canvas, BORDER, BORDER, canvas.width - 2 * BORDER, canvas.height - 2 * BORDER, PAINT.screen);
  for (const [place, cell] of cells.entries()) {
    stamp(
      canvas,
      drawCell(sprites, cell),
      inset + (place % columns) * (CELL.width + GAP),
      inset + Math.floor(place / columns) * (CELL.height + GAP),
    );
  }
  return canvas;
}
