// The picture of an expert search: a shape without its colours, or a blur where the shape is a plain rectangle.
import {
  blend,
  type Canvas,
  CLEAR,
  type Colour,
  createCanvas,
  cropped,
  detailAt,
  ellipse,
  pixelArt,
  stamp,
  stand,
} from './canvas.ts';
import { SCENE } from './scenery.ts';
import type { Sprites } from './sprites.ts';

/** It has no type, since a type's scenery would be a hint. */
export interface Silhouette {
  kind: 'silhouette';
  sprite: string | null;
}

const ROOM = { width: 76, height: 54 };
const PAINT = { line: 0x0c0e1e, body: 0x39416e, ray: 0x4f8fe6, gap: 0x6aa6f2, glow: 0xf4f9ff, halo: 0xbcdaff };
const LEAST_HEIGHT = 40;
const MARGINS = 14;
const RAYS = 20;
/** A pixel of a blurred photo is the mean of those within this share of its longer side. */
const BLUR = 0.05;
/** A photo that fills this share of its rectangle, as a round one does, has no shape to go by. */
const SHAPELESS = 0.75;
/** Colours of less brightness stay as lines. Small sprites would be blobs without them. */
const LINE_BRIGHTNESS = 90;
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

function blurred({ width, height, pixels }: Canvas): Canvas {
  const reach = Math.ceil(BLUR * Math.max(width, height));
  function meanAround(at: number): Colour {
    const [x, y] = [at % width, Math.floor(at / width)];
    const [left, right] = [Math.max(0, x - reach), Math.min(width, x + reach + 1)];
    const near: Colour[] = [];
    for (let line = Math.max(0, y - reach); line < Math.min(height, y + reach + 1); line++) {
      near.push(...pixels.subarray(line * width + left, line * width + right));
    }
    return meanOf(near.filter((colour) => colour !== CLEAR));
  }
  return { width, height, pixels: pixels.map((colour, at) => (colour === CLEAR ? CLEAR : meanAround(at))) };
}

const SHIFTS = [16, 8, 0];
const channel = (colour: Colour, shift: number): number => (colour >> shift) & 255;

function meanOf(colours: readonly Colour[]): Colour {
  const meanAt = (shift: number): number => colours.reduce((sum, one) => sum + channel(one, shift), 0) / colours.length;
  return SHIFTS.reduce((mean, shift) => mean | (Math.round(meanAt(shift)) << shift), 0);
}

function shaded(colour: Colour): Colour {
  const brightness = 0.3 * channel(colour, 16) + 0.59 * channel(colour, 8) + 0.11 * channel(colour, 0);
  return brightness < LINE_BRIGHTNESS ? PAINT.line : PAINT.body;
}

/** All that an expert search shows of a species. `paint` gives the colours of one that has a shape. */
function hiddenFigure(sprites: Sprites, sprite: string | null, paint: (colour: Colour) => Colour): Canvas {
  const figure = sprites.spriteOf({ sprite }, ROOM);
  const flat = flattened(figure);
  if (figure.isCard) return blurred(cropped(flat, 1, 1, flat.width - 2, flat.height - 2));
  const filled = flat.pixels.filter((colour) => colour !== CLEAR).length / flat.pixels.length;
  if (figure.details && filled >= SHAPELESS) return blurred(flat);
  return { ...flat, pixels: flat.pixels.map((colour) => (colour === CLEAR ? CLEAR : paint(colour))) };
}

/** Two figures look alike if they agree in this share of the pixels that either covers. */
const ALIKE = 0.75;
/** Two colours agree if no channel differs by more. */
const SAME_COLOUR = 24;

function agree(one: Colour, other: Colour): boolean {
  if (one === CLEAR || other === CLEAR) return false;
  return SHIFTS.every((shift) => Math.abs(channel(one, shift) - channel(other, shift)) <= SAME_COLOUR);
}

/** From 0 to 1, with one figure laid over the middle of the other. */
function likeness(one: Canvas, other: Canvas): number {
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
  // The lines are too faint to be the only difference.
  const figures = suspects.map((sprite) => hiddenFigure(ready ?? all, sprite, () => PAINT.body));
  return figures.every((one, at) => figures.slice(0, at).every((other) => likeness(one, other) < ALIKE));
}

/** The view closes in on a small figure, so that its outline can be read on a phone. */
export function drawSilhouette({ sprite }: Silhouette, sprites: Sprites): Canvas {
  const figure = hiddenFigure(sprites, sprite, shaded);
  const height = Math.max(LEAST_HEIGHT, figure.height + MARGINS, figure.width);
  const width = Math.round((height * SCENE.width) / SCENE.height);
  const [x, y] = [width >> 1, height >> 1];
  const canvas = createCanvas(width, height);
  for (let at = 0; at < width * height; at++) {
    const turn = Math.atan2(Math.floor(at / width) - y, (at % width) - x) / (2 * Math.PI) + 1;
    canvas.pixels[at] = Math.round(turn * RAYS) % 2 === 0 ? PAINT.ray : PAINT.gap;
  }
  ellipse(canvas, x, y, y + 9, y + 2, PAINT.halo);
  ellipse(canvas, x, y, y + 6, y - 1, PAINT.glow);
  stand(canvas, figure, x, y + ((figure.height + 1) >> 1));
  stamp(canvas, QUESTION_MARK, width - 9, 4, { tint: (colour) => blend(colour, PAINT.line, 0.8) });
  stamp(canvas, QUESTION_MARK, width - 10, 3);
  return canvas;
}
