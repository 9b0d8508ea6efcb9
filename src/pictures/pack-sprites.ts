import { LRUCache } from 'lru-cache';
import type { Artwork } from './artwork.ts';
import { readArtwork } from './decoder.ts';
import { figureOf } from './figure.ts';
import type { Look, Sprites } from './sprites.ts';

const CACHE_BYTES = 10 * 1024 * 1024;

/** By a species' `sprite`. */
export type PictureFiles = ReadonlyMap<string, { regular: { path: string }; shiny?: { path: string } }>;

/** Adds the packs' pictures to `others`. Each is decoded when it is first drawn. */
export function withPackPictures(others: Sprites, files: PictureFiles): Sprites {
  if (files.size === 0) return others;
  const cache = new LRUCache<string, Artwork>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bitmap }) => bitmap.data.length,
    ignoreFetchAbort: true,
    fetchMethod: readArtwork,
  });

  function fileOf({ sprite, shiny }: Look): { path: string; asShiny: boolean } | undefined {
    const own = files.get(sprite ?? '');
    if (!own) return undefined;
    if (shiny && own.shiny) return { path: own.shiny.path, asShiny: false };
    return { path: own.regular.path, asShiny: shiny ?? false };
  }

  /** Sprites that draw a pack's picture from what `artworkAt` gives, and as a question mark if that is nothing. */
  function spritesFrom(artworkAt: (path: string) => Artwork | undefined): Sprites {
    return {
      ...others,
      spriteOf(look, room) {
        const file = fileOf(look);
        if (!file) return others.spriteOf(look, room);
        const artwork = artworkAt(file.path);
        return artwork ? figureOf(artwork, file.asShiny, room) : others.spriteOf({ sprite: null });
      },
    };
  }

  return {
    ...others,
    // Drawing cannot wait, so the scene is drawn once only to learn which pictures it has.
    async preparedFor(draw) {
      const artworks = new Map<string, Artwork | undefined>();
      draw(spritesFrom((path) => void artworks.set(path, undefined)));
      for (const path of artworks.keys()) artworks.set(path, await cache.forceFetch(path));
      return spritesFrom((path) => artworks.get(path));
    },
  };
}
