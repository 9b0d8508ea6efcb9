import { constants, crc32, deflateSync } from 'node:zlib';
import type { Canvas } from './canvas.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const [TRUE_COLOUR, INDEXED] = [2, 3];
const SAME_AS_ABOVE = 2;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/** The canvas's colours, or undefined when there are more than a palette holds. */
function paletteOf(pixels: Int32Array): Map<number, number> | undefined {
  const places = new Map<number, number>();
  for (let at = 0, last = -1; at < pixels.length; at++) {
    const colour = pixels[at] ?? 0;
    if (colour !== last && !places.has(colour)) places.set(colour, places.size);
    last = colour;
  }
  return places.size <= 256 ? places : undefined;
}

/** Writes one line's pixels from `start`, each `scale` times over. */
type LineWriter = (lines: Uint8Array, start: number, pixels: Int32Array, scale: number) => void;

const inTrueColour: LineWriter = (lines, start, pixels, scale) => {
  for (let x = 0, at = start; x < pixels.length; x++) {
    const colour = pixels[x] ?? 0;
    for (const end = at + 3 * scale; at < end; at += 3) {
      lines[at] = colour >> 16;
      lines[at + 1] = colour >> 8;
      lines[at + 2] = colour;
    }
  }
};

function throughPalette(palette: Map<number, number>): LineWriter {
  return (lines, start, pixels, scale) => {
    for (let x = 0, at = start, last = -1, place = 0; x < pixels.length; x++) {
      const colour = pixels[x] ?? 0;
      if (colour !== last) place = palette.get(colour) ?? 0;
      last = colour;
      for (const end = at + scale; at < end; at++) lines[at] = place;
    }
  };
}

/** Writes each line once, widened. The lines that repeat it are left as zeros, under PNG's "up" filter. */
function writeLines(lines: Uint8Array, { width, height, pixels }: Canvas, scale: number, write: LineWriter): void {
  const stride = lines.length / (height * scale);
  for (let y = 0; y < height; y++) {
    write(lines, y * scale * stride + 1, pixels.subarray(y * width, (y + 1) * width), scale);
    for (let repeat = 1; repeat < scale; repeat++) lines[(y * scale + repeat) * stride] = SAME_AS_ABOVE;
  }
}

/** Every picture is laid out here, since fresh memory of this size costs more than clearing it does. */
let workspace = new Uint8Array();

/** Scales by a whole number and encodes. It takes a millisecond or two, less than handing it to a thread would cost. */
export function encodePng(canvas: Canvas, scale: number): Buffer {
  const palette = paletteOf(canvas.pixels);
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  const stride = 1 + width * (palette ? 1 : 3);
  if (workspace.length < stride * height) workspace = new Uint8Array(stride * height);
  const lines = workspace.subarray(0, stride * height).fill(0);
  writeLines(lines, canvas, scale, palette ? throughPalette(palette) : inTrueColour);
  const data = deflateSync(lines, palette ? { strategy: constants.Z_RLE } : { level: 3 });

  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, palette ? INDEXED : TRUE_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const colours = Buffer.alloc(3 * (palette?.size ?? 0));
  for (const [colour, place] of palette ?? []) colours.writeUIntBE(colour, 3 * place, 3);
  const chunks = [chunk('IHDR', header), ...(palette ? [chunk('PLTE', colours)] : []), chunk('IDAT', data)];
  return Buffer.concat([SIGNATURE, ...chunks, chunk('IEND', new Uint8Array())]);
}
