import { type Canvas, createCanvas, greyed, pixelArt, rectangle, stamp, stand } from './canvas.ts';
import { spriteOf } from './sprites.ts';

export interface GridCell {
  number: number;
  /** Left out for a species that has not been seen. */
  seen?: { sprite: string | null; caught: boolean };
}

export interface DexGrid {
  kind: 'dex';
  columns: number;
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

function drawCell({ number, seen }: GridCell): Canvas {
  const tile = createCanvas(CELL.width, CELL.height, seen ? PAINT[seen.caught ? 'caught' : 'seen'] : PAINT.unknown);
  if (seen) {
    const sprite = spriteOf(seen);
    const feet = Math.min(CELL.height, (CELL.height + sprite.height + 5) >> 1);
    stand(tile, sprite, CELL.width / 2, Math.max(sprite.height, feet), seen.caught ? {} : { tint: greyed });
  }
  for (const [place, digit] of [...String(number).padStart(3, '0')].entries()) {
    const glyph = DIGITS[Number(digit)];
    if (glyph) stamp(tile, glyph, 2 + place * 4, 2);
  }
  return tile;
}

export function drawDexGrid({ cells, columns }: DexGrid): Canvas {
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
      drawCell(cell),
      inset + (place % columns) * (CELL.width + GAP),
      inset + Math.floor(place / columns) * (CELL.height + GAP),
    );
  }
  return canvas;
}
