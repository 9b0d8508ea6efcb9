// The program that decoder.ts starts. It answers each job, and ends with the process that started it.
import { reasonOf } from '../setup-error.ts';
import { type Artwork, decodeAndDiscard, decodeArtwork } from './artwork.ts';

export interface Job {
  path: string;
  /** Otherwise the picture is only checked, which is quicker. */
  wantsArtwork: boolean;
}

export interface Answer {
  artwork?: Artwork;
  /** Why the picture cannot be decoded. */
  damage?: string;
}

async function answerTo({ path, wantsArtwork }: Job): Promise<Answer> {
  try {
    if (wantsArtwork) return { artwork: await decodeArtwork(path) };
    await decodeAndDiscard(path);
    return {};
  } catch (error) {
    return { damage: reasonOf(error) };
  }
}

process.on('message', async (job: Job) => {
  // The callback takes the error of an answer that nobody is left to read.
  process.send?.(await answerTo(job), () => {});
  // V8 would let tens of megabytes of bitmaps gather first.
  globalThis.gc?.();
});
