import { type Canvas, createCanvas, greyed, pixelArt, rectangle, stamp, stand } from './canvas.ts';
import { spriteOf } from './sprites.ts';

/** A species that has been seen, or null for one that has not. */
export type GridCell = { number: number; sprite: string | null; caught: boolean } | null;

export interface DexGrid {
  kind: 'dex';
  cells: GridCell[];
}

const CELL = { width: 48, height: 46 };
const GAP = 2;
const BORDER = 4;
const PAINT = { shell: 0xc93a3a, screen: 0x1d2029, unknown: 0x282c38, seen: 0x363b4a, caught: 0xe9f2dd, ink: 0x7d8596 };

/** Each digit is five rows of three pixels. */
const DIGITS = ['75557', '26227', '71747', '71717', '55711', '74717', '74757', '71111', '75757', '75717'].map((rows) =>
  pixelArt(
    [...rows].map((bits) => Number(bits).toString(2).padStart(3, '0')),
    { 1: PAINT.ink },
  ),
);

function drawCell(cell: GridCell): Canvas {
  if (!cell) return createCanvas(CELL.width, CELL.height, PAINT.unknown);
  const tile = createCanvas(CELL.width, CELL.height, cell.caught ? PAINT.caught : PAINT.seen);
  const sprite = spriteOf(cell);
  stand(
    tile,
    sprite,
    CELL.width / 2,
    Math.max(sprite.height, (CELL.height + sprite.height + 5) >> 1),
    cell.caught ? {} : { tint: greyed },
  );
  for (const [place, digit] of [...String(cell.number).padStart(3, '0')].entries()) {
    const glyph = DIGITS[Number(digit)];
    if (glyph) stamp(tile, glyph, 2 + place * 4, 2);
  }
  return tile;
}

export function drawDexGrid({ cells }: DexGrid): Canvas {
  const columns = 6;
  const rows = Math.max(2, Math.ceil(cells.length / columns));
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
      drawCell(cell),
      inset + (place % columns) * (CELL.width + GAP),
      inset + Math.floor(place / columns) * (CELL.height + GAP),
    );
  }
  return canvas;
}
