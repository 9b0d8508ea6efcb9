// Finds the pictures that cannot be used.
import { open } from 'node:fs/promises';
import { LONGEST_SIDE } from './artwork.ts';
import { canDecode } from './decoder.ts';
import { loadSharp } from './sharp.ts';

const DAMAGED = 'It is damaged, or is no PNG, JPEG or WebP picture. Save it again as one of those.';
const JPEG_END = 0xffd9;
/** However small a picture is, opening it takes about as long as decoding this many pixels. */
const LEAST_PIXELS = 500_000;

interface Header {
  width: number;
  height: number;
  /** Whether the file ends where its format says that it should. */
  endsWell: boolean;
}

/** The library fills a buffer of a WebP's full size just to measure it, which is too slow for thousands. */
function webpSizeOf(head: Buffer): [width: number, height: number] {
  const kind = head.toString('latin1', 12, 16);
  if (kind === 'VP8X') return [head.readUIntLE(24, 3) + 1, head.readUIntLE(27, 3) + 1];
  if (kind === 'VP8 ') return [head.readUInt16LE(26) & 0x3fff, head.readUInt16LE(28) & 0x3fff];
  const bits = head.readUInt32LE(21);
  return [(bits & 0x3fff) + 1, ((bits >> 14) & 0x3fff) + 1];
}

async function readEnds(path: string): Promise<{ head: Buffer; tail: Buffer; size: number }> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const head = await file.read(Buffer.alloc(30), 0, 30, 0);
    const tail = await file.read(Buffer.alloc(8), 0, 8, size - 8);
    return { head: head.buffer, tail: tail.buffer, size };
  } finally {
    await file.close();
  }
}

async function readHeader(path: string): Promise<Header> {
  const { head, tail, size } = await readEnds(path);
  if (head.toString('latin1', 8, 15) === 'WEBPVP8') {
    const [width, height] = webpSizeOf(head);
    return { width, height, endsWell: head.readUInt32LE(4) + 8 === size };
  }
  const sharp = await loadSharp();
  const { format, width, height } = await sharp(path, { limitInputPixels: false }).metadata();
  return { width, height, endsWell: format === 'png' ? tail.includes('IEND') : tail.readUInt16BE(6) === JPEG_END };
}

function tooLarge({ width, height }: Header): string {
  return `It is ${width} by ${height} pixels. Make it no more than ${LONGEST_SIDE} on either side.`;
}

/**
 * What is wrong with each file that cannot be used, by its path. Every header is read. Then the pictures are decoded, one
 * at a time, until `mostPixels` have proved sound: first those that seem cut short, and then the smallest.
 */
export async function checkPictures(paths: Iterable<string>, mostPixels: number): Promise<Map<string, string>> {
  const problems = new Map<string, string>();
  const headers: { path: string; pixels: number; endsWell: boolean }[] = [];
  for (const path of paths) {
    // A library that cannot load is no fault of the file.
    await loadSharp();
    const header = await readHeader(path).catch(() => undefined);
    if (!header) problems.set(path, DAMAGED);
    else if (Math.max(header.width, header.height) > LONGEST_SIDE) problems.set(path, tooLarge(header));
    else headers.push({ path, pixels: header.width * header.height, endsWell: header.endsWell });
  }

  headers.sort((a, b) => Number(a.endsWell) - Number(b.endsWell) || a.pixels - b.pixels);
  let soundPixels = 0;
  for (const { path, pixels } of headers) {
    if (soundPixels >= mostPixels) break;
    if (await canDecode(path)) soundPixels += Math.max(pixels, LEAST_PIXELS);
    else problems.set(path, DAMAGED);
  }
  return problems;
}
