// Finds the pictures that cannot be used.
import { open } from 'node:fs/promises';
import { LONGEST_SIDE, openPicture } from './artwork.ts';
import { loadSharp } from './sharp.ts';

const DAMAGED = 'It is damaged, or is no PNG, JPEG or WebP picture. Save it again as one of those.';

/** Whether a file of this size that begins and ends with these bytes ends where its format says. */
const ENDS_WELL: Record<string, (head: Buffer, tail: Buffer, size: number) => boolean> = {
  png: (_head, tail) => tail.includes('IEND'),
  jpeg: (_head, tail) => tail.readUInt16BE(tail.length - 2) === 0xffd9,
  webp: (head, _tail, size) => head.readUInt32LE(4) + 8 === size,
};

interface Header {
  path: string;
  pixels: number;
  endsWell: boolean;
}

/** Gives the problem, if the header shows one. */
async function readHeader(path: string): Promise<Header | string> {
  const sharp = await loadSharp();
  const { format, width, height } = await sharp(path, { limitInputPixels: false }).metadata();
  const endsWell = ENDS_WELL[format];
  if (!endsWell) return DAMAGED;
  if (Math.max(width, height) > LONGEST_SIDE) {
    return `It is ${width} by ${height} pixels. Make it no more than ${LONGEST_SIDE} on either side.`;
  }
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const head = await file.read(Buffer.alloc(8), 0, 8, 0);
    const tail = await file.read(Buffer.alloc(8), 0, 8, size - 8);
    return { path, pixels: width * height, endsWell: endsWell(head.buffer, tail.buffer, size) };
  } finally {
    await file.close();
  }
}

async function decodes(path: string): Promise<boolean> {
  const thumbnail = (await openPicture(path)).resize(16, 16, { fit: 'fill' });
  return thumbnail
    .raw()
    .toBuffer()
    .then(Boolean, () => false);
}

/**
 * What is wrong with each file that cannot be used, by its path. Every header is read. Then the pictures are decoded, one
 * at a time, until `mostPixels` have proved sound: first those that seem cut short, and then the smallest.
 */
export async function checkPictures(paths: Iterable<string>, mostPixels: number): Promise<Map<string, string>> {
  const problems = new Map<string, string>();
  const headers: Header[] = [];
  for (const path of paths) {
    // A library that cannot load is no fault of the file.
    await loadSharp();
    const header = await readHeader(path).catch(() => DAMAGED);
    if (typeof header === 'string') problems.set(path, header);
    else headers.push(header);
  }

  headers.sort((a, b) => Number(a.endsWell) - Number(b.endsWell) || a.pixels - b.pixels);
  let soundPixels = 0;
  for (const { path, pixels } of headers) {
    if (soundPixels >= mostPixels) break;
    // However small a picture is, opening it takes some time.
    if (await decodes(path)) soundPixels += Math.max(pixels, 500_000);
    else problems.set(path, DAMAGED);
  }
  return problems;
}
