import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { PNG } from 'pngjs';
import type { Scenery } from './biomes.ts';
import { spriteFrom, withoutMargins } from './bitmap.ts';
import type { Canvas } from './canvas.ts';

export type { Scenery };

/** Which sprite to draw. A null one gets a question mark. */
export interface Look {
  sprite: string | null;
  shiny?: boolean;
}

/** The space that a scene has for a figure. A pack's picture is fitted to it, and a small sprite keeps its size. */
export interface Room {
  width: number;
  height: number;
  /** Whether the scene cuts off what does not fit, in which case a pack's small sprite is fitted too. */
  isClosed?: boolean;
}

/** Where a painter gets its figures. Each is trimmed to its own outline, and faces left. */
export interface Sprites {
  spriteOf(look: Look, room?: Room): Canvas;
  /** `path` is a folder and a name, such as `gem/fire`. */
  itemSpriteOf(path: string): Canvas;
  /** What stands beside a catch, in place of the usual ball. */
  ball?: Canvas;
  /** The scenery that a pack has chosen for a type. */
  sceneries?: ReadonlyMap<string, Scenery | undefined>;
  /** For figures that must be decoded first. It resolves to sprites that have all those which `draw` asks for. */
  preparedFor?(draw: (sprites: Sprites) => unknown): Promise<Sprites>;
}

/** Sprites come with wide clear margins; without them, each stands on its own feet. */
function readSprite(file: string): Canvas {
  return spriteFrom(withoutMargins(PNG.sync.read(readFileSync(file))));
}

/** The sprites of the `pokesprite-images` package, each read when it is first drawn. */
export function bundledSprites(): Sprites {
  const folder = dirname(createRequire(import.meta.url).resolve('pokesprite-images/package.json'));
  const images = new LRUCache<string, Canvas>({
    max: 1200,
    memoMethod: (path) => readSprite(join(folder, `${path}.png`)),
  });
  return {
    spriteOf: ({ sprite, shiny }) =>
      images.memo(sprite ? `pokemon-gen8/${shiny ? 'shiny' : 'regular'}/${sprite}` : 'pokemon-gen8/unknown-gen5'),
    itemSpriteOf: (path) => images.memo(`items/${path}`),
  };
}
