import type { Canvas } from './canvas.ts';
import type { Sprites } from './sprites.ts';

/** A description of a picture, with the way to draw it. The painter knows it by the description alone. */
export interface Picture {
  kind: string;
  draw(sprites: Sprites): Canvas;
}

/** `description` is all that decides how it looks, as plain data. Equal ones share one encoding, so keep them lean. */
export function pictureOf<Description extends { kind: string }>(
  draw: (description: Description, sprites: Sprites) => Canvas,
  description: NoInfer<Description>,
): Picture {
  return { ...description, draw: (sprites) => draw(description, sprites) };
}
