// Tells pixel art from a photo or a painting, even when it was saved enlarged.
import { type Bitmap, picked, pixelAt } from './bitmap.ts';

const LONGEST_SIDE = 160;
const MOST_COLOURS = 256;

function hasFewColours(bitmap: Bitmap): boolean {
  const colours = new Set<number>();
  for (let y = 0; y < bitmap.height && colours.size <= MOST_COLOURS; y++) {
    for (let x = 0; x < bitmap.width; x++) colours.add(pixelAt(bitmap, x, y));
  }
  return colours.size <= MOST_COLOURS;
}

/** Whether at least half of what can be seen is just like the pixel to its left, as in enlarged pixel art. */
export function hasFlatAreas(bitmap: Bitmap): boolean {
  let lead = 0;
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 1; x < bitmap.width; x++) {
      const pixel = pixelAt(bitmap, x, y);
      if (pixel !== 0) lead += pixel === pixelAt(bitmap, x - 1, y) ? 1 : -1;
    }
  }
  return lead >= 0;
}

/** The columns that differ from the one to their left, and the lines that differ from the one above. */
function edgesOf(bitmap: Bitmap): { columns: number[]; lines: number[] } {
  const [columns, lines] = [new Set<number>(), new Set<number>()];
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++) {
      const pixel = pixelAt(bitmap, x, y);
      if (x > 0 && pixel !== pixelAt(bitmap, x - 1, y)) columns.add(x);
      if (y > 0 && pixel !== pixelAt(bitmap, x, y - 1)) lines.add(y);
    }
  }
  return { columns: [...columns], lines: [...lines] };
}

/** Enlarging by a fraction leaves an edge up to a pixel off the grid. */
function liesOnGrid(edges: readonly number[], length: number, cells: number): boolean {
  const pitch = length / cells;
  const leeway = Math.min(1, pitch / 5);
  return edges.every((edge) => Math.abs(edge - Math.round(edge / pitch) * pitch) <= leeway);
}

/** Pixel art with one pixel for each that its artist drew, or undefined if this is no pixel art. */
export function asPixelArt(bitmap: Bitmap): Bitmap | undefined {
  if (!hasFewColours(bitmap)) return undefined;
  const { width, height } = bitmap;
  const { columns, lines } = edgesOf(bitmap);
  const longer = Math.max(width, height);
  for (let cells = 1; cells <= Math.min(longer, LONGEST_SIDE); cells++) {
    const [across, down] = [Math.round((width * cells) / longer), Math.round((height * cells) / longer)];
    const isSquare = Math.abs(width / across - height / down) < 0.05 * (longer / cells);
    if (!isSquare || !liesOnGrid(columns, width, across) || !liesOnGrid(lines, height, down)) continue;
    return picked(bitmap, across, down, {
      x: (x) => Math.floor(((x + 0.5) * width) / across),
      y: (y) => Math.floor(((y + 0.5) * height) / down),
    });
  }
  return undefined;
}
