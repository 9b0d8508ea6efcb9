import { type Canvas, createCanvas, ellipse, rectangle, stand } from './canvas.ts';
import type { Look, Sprites } from './sprites.ts';

/** Goods on the shop's counter, side by side. */
export interface Counter {
  kind: 'counter';
  /** An item's sprite, or a Pokémon. */
  goods: (string | Look)[];
}

const WIDTH = 128;
/** The room above the counter, unless something on it is taller. */
const HEADROOM = 26;
const AWNING = { height: 6, stripe: 8, colours: [0x4f8fe6, 0xf6f7fb] };
const FRONT_HEIGHT = 7;
const COLOURS = { wall: 0xfbeed0, shadow: 0xead7ae, top: 0xd9a566, front: 0xa8703f };

function drawAwning(canvas: Canvas): void {
  const { height, stripe, colours } = AWNING;
  rectangle(canvas, 0, 0, canvas.width, height + 1, COLOURS.shadow);
  for (let at = 0; at * stripe < canvas.width; at++) {
    const colour = colours[at % colours.length] ?? 0;
    rectangle(canvas, at * stripe, 0, stripe, height - 1, colour);
    rectangle(canvas, at * stripe + 1, height - 1, stripe - 2, 1, colour);
  }
}

export function drawCounter({ goods }: Counter, sprites: Sprites): Canvas {
  const figures = goods.map((good) => (typeof good === 'string' ? sprites.itemSpriteOf(good) : sprites.spriteOf(good)));
  const floor = AWNING.height + Math.max(HEADROOM, ...figures.map(({ height }) => height + 2));
  // A long row of goods widens the counter, so that none hides another.
  const width = Math.max(WIDTH, goods.length * 32);
  const canvas = createCanvas(width, floor + FRONT_HEIGHT, COLOURS.wall);
  drawAwning(canvas);
  rectangle(canvas, 0, floor - 4, width, 6, COLOURS.top);
  rectangle(canvas, 0, floor + 2, width, FRONT_HEIGHT, COLOURS.front);
  for (const [place, sprite] of figures.entries()) {
    const x = Math.round((width * (place + 0.5)) / figures.length);
    ellipse(canvas, x, floor - 1, sprite.width >> 1, 1, COLOURS.front);
    stand(canvas, sprite, x, floor);
  }
  return canvas;
}
