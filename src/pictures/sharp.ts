import type { default as Sharp } from 'sharp';

let loading: Promise<typeof Sharp> | undefined;

/** The library that decodes a pack's pictures. A game without any never loads it. */
export function loadSharp(): Promise<typeof Sharp> {
  loading ??= import('sharp').then(({ default: sharp }) => {
    // Its cache and its threads cost memory, and the cache would also hide a file that has been saved anew.
    sharp.cache(false);
    sharp.concurrency(1);
    // Its other decoders are switched off. The one for SVG, for instance, can be told to read other files.
    sharp.block({ operation: ['VipsForeignLoad'] });
    sharp.unblock({ operation: ['VipsForeignLoadPng', 'VipsForeignLoadJpeg', 'VipsForeignLoadWebp'] });
    return sharp;
  });
  return loading;
}
