import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { Canvas } from './canvas.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const [TRUE_COLOUR, INDEXED] = [2, 3];
const SAME_AS_ABOVE = 2;
const compress = promisify(deflate);

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/** Each pixel's place in the palette, or undefined when there are more colours than a palette holds. */
function indexed(pixels: Int32Array): { palette: number[]; indexes: Uint8Array } | undefined {
  const places = new Map<number, number>();
  const indexes = new Uint8Array(pixels.length);
  for (let at = 0, place = 0; at < pixels.length; at++) {
    const colour = pixels[at] ?? 0;
    if (at === 0 || colour !== pixels[at - 1]) {
      place = places.get(colour) ?? places.size;
      if (place > 255) return undefined;
      places.set(colour, place);
    }
    indexes[at] = place;
  }
  return { palette: [...places.keys()], indexes };
}

/**
 * Scales by a whole number and encodes. Of each `scale` rows only the first is written: PNG's "up" filter makes the
 * rest zeros, which cost next to nothing to compress. Compression, the real work, runs on Node's thread pool.
 */
export async function encodePng({ width, height, pixels }: Canvas, scale: number): Promise<Buffer> {
  const small = indexed(pixels);
  const stride = 1 + width * scale * (small ? 1 : 3);
  const rows = Buffer.alloc(stride * height * scale);
  for (let y = 0; y < height; y++) {
    let at = y * scale * stride + 1;
    for (let pixel = y * width; pixel < (y + 1) * width; pixel++) {
      for (let repeat = 0; repeat < scale; repeat++) {
        if (small) rows[at++] = small.indexes[pixel] ?? 0;
        else at = rows.writeUIntBE((pixels[pixel] ?? 0) & 0xffffff, at, 3);
      }
    }
    for (let repeat = 1; repeat < scale; repeat++) rows[(y * scale + repeat) * stride] = SAME_AS_ABOVE;
  }

  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, small ? INDEXED : TRUE_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width * scale);
  header.writeUInt32BE(height * scale, 4);
  const palette = small
    ? [chunk('PLTE', Uint8Array.from(small.palette.flatMap((colour) => [colour >> 16, colour >> 8, colour])))]
    : [];
  const data = await compress(rows, { level: 3 });
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    ...palette,
    chunk('IDAT', data),
    chunk('IEND', new Uint8Array()),
  ]);
}
