import { between, type Dice, seededDice } from '../engine/dice.ts';
import { kept } from '../engine/groups.ts';
import { type Biome, biomeOf, PROPS } from './biomes.ts';
import { blend, type Canvas, createCanvas, ellipse, pixelArt, rectangle, stand } from './canvas.ts';
import type { Sprites } from './sprites.ts';

export const SCENE = { width: 128, height: 68, horizon: 40 };

const BOLT = pixelArt(['...bb', '..bb.', '.bb..', 'bbbbb', '..bb.', '.bb..', '.b...', 'b....'], { b: 0xffe95c });
const SPECKS = { stars: 0xfff6d6, flakes: 0xffffff, embers: 0xffc857 };
/** Where props stand: along the horizon and down the sides, clear of whoever is in the middle. */
const PLOTS = [
  [7, 43],
  [21, 42],
  [47, 42],
  [82, 42],
  [105, 43],
  [120, 42],
  [5, 55],
  [123, 54],
  [12, 66],
  [115, 67],
] as const;

/** Where something stands on this canvas, given its place in a scene of the usual width. */
const spread = ({ width }: Canvas, x: number): number => Math.round((x * width) / SCENE.width);

function paintSky(canvas: Canvas, { sky, above }: Biome, dice: Dice): void {
  const bands = 8;
  for (let band = 0; band < bands; band++)
    rectangle(canvas, 0, band * 5, canvas.width, 5, blend(...sky, band / (bands - 1)));
  if (above === 'clouds' || above === 'bolts') {
    for (const [place, y] of [
      [30, 16],
      [70, 6],
      [99, 18],
    ] as const) {
      const x = spread(canvas, place);
      if (above === 'bolts' && place !== 70) stand(canvas, BOLT, x, y + 11);
      const colour = above === 'bolts' ? 0x2b2f4a : 0xffffff;
      ellipse(canvas, x, y, 10, 2, colour);
      ellipse(canvas, x - 2, y - 2, 5, 2, colour);
    }
    return;
  }
  for (let speck = 0; speck < 28; speck++)
    rectangle(canvas, between(dice, 0, canvas.width), between(dice, 0, 30), 1, 1, SPECKS[above]);
  if (above === 'stars') ellipse(canvas, spread(canvas, 110), 10, 4, 4, SPECKS.stars);
}

function paintLand(canvas: Canvas, { sky, hills, peaks, ground }: Biome, dice: Dice): void {
  const { width, height } = canvas;
  const { horizon } = SCENE;
  for (const [tall, period, shift, colour] of [
    [15, 53, 9, blend(hills, sky[1], 0.5)],
    [8, 37, 20, hills],
  ] as const) {
    for (let x = 0; x < width; x++) {
      const phase = ((x + shift) / period) % 1;
      const rise = Math.round(
        peaks ? 2 + tall * 1.3 * (1 - Math.abs(2 * phase - 1)) : tall * (0.65 + 0.25 * Math.sin(phase * 2 * Math.PI)),
      );
      rectangle(canvas, x, horizon - rise, 1, rise, colour);
    }
  }
  rectangle(canvas, 0, horizon, width, height, ground);
  rectangle(canvas, 0, horizon, width, 3, blend(ground, sky[1], 0.3));
  for (let mark = 0; mark < 30; mark++) {
    const x = between(dice, 0, width);
    const y = between(dice, horizon + 4, height);
    rectangle(canvas, x, y, between(dice, 2, 4), 1, blend(ground, 0, 0.1));
  }
}

export interface Stage {
  canvas: Canvas;
  /** Draws a patch of ground for somebody to stand on. */
  platform(x: number, y: number): void;
}

const backdrops = new Map<Biome, Canvas>();

export function backdropOf(biome: Biome, width = SCENE.width): Canvas {
  const canvas = createCanvas(width, SCENE.height, 0);
  const dice = seededDice(1);
  paintSky(canvas, biome, dice);
  paintLand(canvas, biome, dice);
  const [a, b, c] = biome.paint;
  const prop = pixelArt(PROPS[biome.prop], { a, b, c });
  for (const [x, y] of PLOTS)
    stand(canvas, prop, spread(canvas, x), biome.prop === 'wave' ? y + 3 : y, { mirrored: x % 2 === 0 });
  return canvas;
}

/** A fresh copy of the scene in which Pokémon of this type live. */
export function stageFor(type: string | undefined, sprites?: Sprites): Stage {
  const biome = biomeOf(type, sprites?.sceneries?.get(type ?? ''));
  const backdrop = kept(backdrops, biome, () => backdropOf(biome));
  const canvas = { ...backdrop, pixels: backdrop.pixels.slice() };
  return {
    canvas,
    platform(x, y) {
      ellipse(canvas, x, y - 1, 23, 5, blend(biome.ground, 0, 0.18));
      ellipse(canvas, x, y - 2, 21, 4, blend(biome.ground, 0xffffff, 0.3));
    },
  };
}
