import { LRUCache } from 'lru-cache';
import { encodeDetailed } from './detailed-png.ts';
import type { Picture } from './picture.ts';
import { encodePng } from './png.ts';
import type { Sprites } from './sprites.ts';

export type Painter = (picture: Picture) => Promise<Buffer>;

const CACHE_BYTES = 5 * 1024 * 1024;
const WIDTH = 640;

/** Turns descriptions into PNGs. A repeated picture costs no encoding, even while its first is still under way. */
export function createPainter(sprites: Sprites, cacheBytes = CACHE_BYTES, encode = encodePng): Painter {
  const pngs = new LRUCache<string, Buffer, { picture: Picture }>({
    maxSize: cacheBytes,
    sizeCalculation: (png, key) => png.length + key.length,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context }) {
      const { draw } = context.picture;
      const canvas = draw((await sprites.preparedFor?.(draw)) ?? sprites);
      const scale = Math.max(1, Math.floor(WIDTH / canvas.width));
      const png = canvas.details ? await encodeDetailed(canvas, scale) : encode(canvas, scale);
      // A small Buffer is a slice of a shared pool, and would keep all of that pool alive.
      return Buffer.from(Uint8Array.from(png).buffer);
    },
  });
  return (picture) => pngs.forceFetch(JSON.stringify(picture), { context: { picture } });
}
