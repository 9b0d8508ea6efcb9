// Decodes one of a pack's pictures to the little that any scene needs of it. The bot calls it through decoder.ts.
import type { ResizeOptions, Sharp } from 'sharp';
import { type Bitmap, withoutMargins } from './bitmap.ts';
import { asPixelArt, hasFlatAreas } from './pixel-grid.ts';
import { loadSharp } from './sharp.ts';

export const LONGEST_SIDE = 4096;
/** A picture is searched for its margins and its grid at no more than this size. */
const SEARCHED_SIDE = 1024;
const GLANCED_SIDE = 256;
/** The most dots that a scene gives a figure. */
const KEPT = { width: 380, height: 270 };
/** A longer rectangle is cut down to its middle, or it would be a sliver. */
const LONGEST_SHAPE = 2;

type Size = Pick<Bitmap, 'width' | 'height'>;

export interface Artwork {
  bitmap: Bitmap;
  isPixelArt: boolean;
  /** Whether it fills its rectangle. */
  isOpaque: boolean;
}

/** The picture the right way up. Damage fails it, but not the harmless flaws that cameras leave. */
async function openPicture(path: string): Promise<Sharp> {
  const sharp = await loadSharp();
  return sharp(path, { autoOrient: true, failOn: 'error', limitInputPixels: LONGEST_SIDE ** 2 });
}

async function bitmapOf(picture: Sharp, resizing: ResizeOptions): Promise<Bitmap> {
  const resized = picture.clone().resize(resizing).toColourspace('srgb').ensureAlpha();
  const { data, info } = await resized.raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

function fillsItsRectangle({ data }: Bitmap): boolean {
  for (let at = 3; at < data.length; at += 4) if ((data[at] ?? 0) < 128) return false;
  return true;
}

async function paintingOf(picture: Sharp, size: Size, isOpaque: boolean): Promise<Artwork> {
  const most = isOpaque ? LONGEST_SHAPE : Number.POSITIVE_INFINITY;
  const [width, height] = [Math.min(size.width, most * size.height), Math.min(size.height, most * size.width)];
  const zoom = Math.min(KEPT.width / width, KEPT.height / height);
  const bitmap = await bitmapOf(picture, { width: Math.ceil(width * zoom), height: Math.ceil(height * zoom) });
  return { bitmap, isPixelArt: false, isOpaque };
}

function within(side: number): ResizeOptions {
  return { width: side, height: side, fit: 'inside', withoutEnlargement: true };
}

/** The search decodes a WebP at its full size, so a glance at a large picture first rules out most photos. */
async function pixelArtOf(picture: Sharp, { width, height }: Size): Promise<Bitmap | undefined> {
  const isLarge = Math.max(width, height) > 2 * GLANCED_SIDE;
  if (isLarge && !hasFlatAreas(await bitmapOf(picture, { ...within(GLANCED_SIDE), kernel: 'nearest' })))
    return undefined;
  const unblended = await bitmapOf(picture, { ...within(SEARCHED_SIDE), kernel: 'nearest', fastShrinkOnLoad: false });
  return asPixelArt(withoutMargins(unblended));
}

export async function decodeArtwork(path: string): Promise<Artwork> {
  const picture = await openPicture(path);
  const { format, hasAlpha, autoOrient: size } = await picture.metadata();
  const pixelArt = format === 'jpeg' ? undefined : await pixelArtOf(picture, size);
  if (pixelArt) return { bitmap: pixelArt, isPixelArt: true, isOpaque: fillsItsRectangle(pixelArt) };
  if (!hasAlpha) return paintingOf(picture, size, true);

  const figure = withoutMargins(await bitmapOf(picture, within(SEARCHED_SIDE)));
  const sharp = await loadSharp();
  const raw = { width: figure.width, height: figure.height, channels: 4 } as const;
  return paintingOf(sharp(figure.data, { raw }), figure, fillsItsRectangle(figure));
}

/** It rejects if the picture is damaged. */
export async function decodeAndDiscard(path: string): Promise<void> {
  const picture = await openPicture(path);
  await picture.resize(GLANCED_SIDE, GLANCED_SIDE, { fit: 'fill' }).raw().toBuffer();
}
