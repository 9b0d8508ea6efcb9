// The picture of an expert search: a shape without its colours, or a blur where the shape is a plain rectangle.
import {
  blend,
  type Canvas,
  CLEAR,
  type Colour,
  createCanvas,
  detailAt,
  ellipse,
  pixelArt,
  stamp,
  stand,
} from './canvas.ts';
import type { Sprites } from './sprites.ts';

/** It has no type, since a type's scenery would be a hint. */
export interface Silhouette {
  kind: 'silhouette';
  sprite: string | null;
}

const ROOM = { width: 76, height: 54 };
const PAINT = { ink: 0x1b1f3a, ray: 0x4f8fe6, gap: 0x6aa6f2, glow: 0xf4f9ff, halo: 0xbcdaff };
const RAYS = 20;
/** A pixel of a blurred card is the mean of those within this share of its longer side. */
const BLUR = 0.08;
const QUESTION_MARK = pixelArt(
  ['.yyyyy.', 'yyyyyyy', 'yy...yy', '....yyy', '..yyyy.', '..yy...', '.......', '..yy...', '..yy...'],
  { y: 0xffd83d },
);

/** One colour for each pixel, also where the figure has a photo's detail. */
function flattened(figure: Canvas): Canvas {
  const pixels = figure.pixels.map((colour, at) => {
    const dot = detailAt(figure, at)?.(0, 0, 1);
    if (dot === undefined) return colour;
    return dot >>> 24 > 127 ? dot & 0xffffff : CLEAR;
  });
  return { width: figure.width, height: figure.height, pixels };
}

/** The frame stays sharp. */
function blurred({ width, height, pixels }: Canvas): Canvas {
  const reach = Math.ceil(BLUR * Math.max(width, height));
  const card = createCanvas(width, height, PAINT.ink);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const near: Colour[] = [];
      for (let line = Math.max(1, y - reach); line <= Math.min(height - 2, y + reach); line++) {
        const [left, right] = [Math.max(1, x - reach), Math.min(width - 2, x + reach)];
        near.push(...pixels.subarray(line * width + left, line * width + right + 1));
      }
      card.pixels[y * width + x] = meanOf(near);
    }
  }
  return card;
}

const SHIFTS = [16, 8, 0];
const channel = (colour: Colour, shift: number): number => (colour >> shift) & 255;

function meanOf(colours: readonly Colour[]): Colour {
  const meanAt = (shift: number): number => colours.reduce((sum, one) => sum + channel(one, shift), 0) / colours.length;
  return SHIFTS.reduce((mean, shift) => mean | (Math.round(meanAt(shift)) << shift), 0);
}

/** All that an expert search shows of a species. */
export function hiddenFigure(sprites: Sprites, sprite: string | null): Canvas {
  const figure = sprites.spriteOf({ sprite }, ROOM);
  const flat = flattened(figure);
  if (figure.isCard) return blurred(flat);
  return { ...flat, pixels: flat.pixels.map((colour) => (colour === CLEAR ? CLEAR : PAINT.ink)) };
}

/** Two figures look alike if they agree in this share of the pixels that either covers. */
const ALIKE = 0.85;
/** Two colours agree if no channel differs by more. */
const SAME_COLOUR = 24;

function agree(one: Colour, other: Colour): boolean {
  if (one === CLEAR || other === CLEAR) return false;
  return SHIFTS.every((shift) => Math.abs(channel(one, shift) - channel(other, shift)) <= SAME_COLOUR);
}

/** From 0 to 1, with one figure laid over the middle of the other. */
export function likeness(one: Canvas, other: Canvas): number {
  const [width, height] = [Math.max(one.width, other.width), Math.max(one.height, other.height)];
  function centred(figure: Canvas): Int32Array {
    const sheet = createCanvas(width, height);
    stamp(sheet, figure, (width - figure.width) >> 1, (height - figure.height) >> 1);
    return sheet.pixels;
  }
  const below = centred(other);
  let [covered, agreed] = [0, 0];
  for (const [at, colour] of centred(one).entries()) {
    const under = below[at] ?? CLEAR;
    if (colour !== CLEAR || under !== CLEAR) covered++;
    if (agree(colour, under)) agreed++;
  }
  return agreed / covered;
}

/** Whether no two of these would look alike. It rejects if a pack's picture cannot be read. */
export async function canTellApart(all: Sprites, suspects: readonly (string | null)[]): Promise<boolean> {
  const ready = await all.preparedFor?.((sprites) => suspects.map((sprite) => sprites.spriteOf({ sprite }, ROOM)));
  const figures = suspects.map((sprite) => hiddenFigure(ready ?? all, sprite));
  return figures.every((one, at) => figures.slice(0, at).every((other) => likeness(one, other) < ALIKE));
}

/** The view closes in on a small figure, so that its outline can be read on a phone. */
export function drawSilhouette({ sprite }: Silhouette, sprites: Sprites): Canvas {
  const figure = hiddenFigure(sprites, sprite);
  const [width, height] = figure.height <= 30 && figure.width <= 48 ? [80, 43] : [128, 68];
  const [x, y] = [width >> 1, height >> 1];
  const canvas = createCanvas(width, height);
  for (let at = 0; at < width * height; at++) {
    const turn = Math.atan2(Math.floor(at / width) - y, (at % width) - x) / (2 * Math.PI) + 1;
    canvas.pixels[at] = Math.round(turn * RAYS) % 2 === 0 ? PAINT.ray : PAINT.gap;
  }
  ellipse(canvas, x, y, y + 9, y + 2, PAINT.halo);
  ellipse(canvas, x, y, y + 6, y - 1, PAINT.glow);
  stand(canvas, figure, x, y + ((figure.height + 1) >> 1));
  stamp(canvas, QUESTION_MARK, width - 9, 4, { tint: (colour) => blend(colour, PAINT.ink, 0.8) });
  stamp(canvas, QUESTION_MARK, width - 10, 3);
  return canvas;
}
