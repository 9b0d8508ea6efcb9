// Encodes a canvas that has a photo on it.
import { type Canvas, detailAt } from './canvas.ts';
import { loadSharp } from './sharp.ts';

const MOST_BYTES = 300_000;

/** Red, green and blue for each dot of the scaled canvas. */
function dotsOf(canvas: Canvas, scale: number): Uint8Array {
  const { width, height, pixels } = canvas;
  const dots = new Uint8Array(3 * width * height * scale * scale);
  for (let at = 0; at < pixels.length; at++) {
    const detail = detailAt(canvas, at);
    const [left, top] = [(at % width) * scale, Math.floor(at / width) * scale];
    for (let down = 0; down < scale; down++) {
      for (let across = 0; across < scale; across++) {
        const colour = detail ? detail(across, down, scale) : (pixels[at] ?? 0);
        const to = 3 * ((top + down) * width * scale + left + across);
        dots[to] = colour >> 16;
        dots[to + 1] = colour >> 8;
        dots[to + 2] = colour;
      }
    }
  }
  return dots;
}

/** One that would pass the limit gets a palette. That takes a byte a dot at worst, and no scene has 300,000 dots. */
export async function encodeDetailed(canvas: Canvas, scale: number): Promise<Buffer> {
  const sharp = await loadSharp();
  const raw = { width: canvas.width * scale, height: canvas.height * scale, channels: 3 } as const;
  const dots = dotsOf(canvas, scale);
  const png = await sharp(dots, { raw }).png({ adaptiveFiltering: true, compressionLevel: 3 }).toBuffer();
  return png.length <= MOST_BYTES ? png : sharp(dots, { raw }).png({ palette: true, effort: 1 }).toBuffer();
}
