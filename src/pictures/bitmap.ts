import { type Canvas, createCanvas } from './canvas.ts';

/** Four bytes a pixel: red, green, blue and opacity. */
export interface Bitmap {
  width: number;
  height: number;
  data: Buffer;
}

/** The colour and opacity as one number, which is 0 for every clear pixel. */
export function pixelAt({ width, data }: Bitmap, x: number, y: number): number {
  const at = 4 * (y * width + x);
  return data[at + 3] === 0 ? 0 : data.readInt32BE(at);
}

/** A new bitmap, each of whose pixels is the one of `bitmap` that `source` names. */
export function picked(
  bitmap: Bitmap,
  width: number,
  height: number,
  source: { x(column: number): number; y(line: number): number },
): Bitmap {
  const data = Buffer.alloc(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.writeInt32BE(pixelAt(bitmap, source.x(x), source.y(y)), 4 * (y * width + x));
  }
  return { width, height, data };
}

/** A pixel that is fainter than this is not seen, and so does not count as part of a figure. */
const FAINTEST = 8;

/** Without its clear margins. One that is wholly clear stays as it is. */
export function withoutMargins(bitmap: Bitmap): Bitmap {
  const { width, height, data } = bitmap;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[4 * (y * width + x) + 3] ?? 0) < FAINTEST) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  const size = { width: right - left + 1, height: bottom - top + 1 };
  if (right < 0 || (size.width === width && size.height === height)) return bitmap;
  return picked(bitmap, size.width, size.height, { x: (x) => left + x, y: (y) => top + y });
}

/** Each new pixel is the average of the area that it covers. That smooths a photo, and leaves pixel art its edges. */
export function resampled(bitmap: Bitmap, width: number, height: number): Bitmap {
  const [across, down] = [bitmap.width / width, bitmap.height / height];
  const from = bitmap.data;
  const data = Buffer.alloc(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const left = (at % width) * across;
    const top = Math.floor(at / width) * down;
    let red = 0;
    let green = 0;
    let blue = 0;
    let opacity = 0;
    for (let y = Math.floor(top); y < top + down; y++) {
      const lineShare = Math.min(y + 1, top + down) - Math.max(y, top);
      for (let x = Math.floor(left); x < left + across; x++) {
        const source = 4 * (y * bitmap.width + x);
        const weight = lineShare * (Math.min(x + 1, left + across) - Math.max(x, left)) * (from[source + 3] ?? 0);
        red += weight * (from[source] ?? 0);
        green += weight * (from[source + 1] ?? 0);
        blue += weight * (from[source + 2] ?? 0);
        opacity += weight;
      }
    }
    if (opacity === 0) continue;
    data[4 * at] = Math.round(red / opacity);
    data[4 * at + 1] = Math.round(green / opacity);
    data[4 * at + 2] = Math.round(blue / opacity);
    data[4 * at + 3] = Math.round(opacity / (across * down));
  }
  return { width, height, data };
}

/** Pixel for pixel, with soft edges and shadows made hard. */
export function spriteFrom({ width, height, data }: Bitmap): Canvas {
  const sprite = createCanvas(width, height);
  for (let at = 0; at < width * height; at++) {
    if ((data[4 * at + 3] ?? 0) > 127) sprite.pixels[at] = data.readUIntBE(4 * at, 3);
  }
  return sprite;
}
