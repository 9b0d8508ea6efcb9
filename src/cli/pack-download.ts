// The packs whose pictures we may not ship. data/downloads/ has each one's other files, and a list of its pictures.
import { createHash } from 'node:crypto';
import { createReadStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packageRoot, readData } from '../content/files.ts';
import { reasonOf, SetupError } from '../setup-error.ts';

const DOWNLOADS = join(packageRoot, 'data', 'downloads');
const TIMEOUT_MS = 30_000;

const listSchema = z.strictObject({
  /** It ends in a slash, and each picture's `source` follows it. */
  address: z.url(),
  /** By their names in the pack's pictures folder. */
  pictures: z.record(z.string(), z.strictObject({ source: z.string(), bytes: z.int(), sha256: z.string() })),
});

export interface Download extends z.infer<typeof listSchema> {
  name: string;
  /** The pack without its pictures. */
  dataFolder: string;
}

export type ListedPicture = Download['pictures'][string];

export function findDownload(typed: string): Download {
  const names = readdirSync(DOWNLOADS).filter((name) => !name.includes('.'));
  const name = names.find((one) => one === typed.toLowerCase());
  if (!name) throw new SetupError('There is no such pack to get.', `Name one of these: ${names.join(', ')}.`);
  return { ...readData(`downloads/${name}.json`, listSchema), name, dataFolder: join(DOWNLOADS, name) };
}

export function sha256Of(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

async function fetchBody(url: string): Promise<AsyncIterable<Uint8Array>> {
  const { ok, status, body } = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  return body;
}

/** Stops reading as soon as there is more than the picture should have. */
async function checked(chunks: AsyncIterable<Uint8Array>, { bytes, sha256 }: ListedPicture): Promise<Buffer> {
  let picture = Buffer.alloc(0);
  for await (const chunk of chunks) {
    picture = Buffer.concat([picture, chunk]);
    if (picture.length > bytes) throw new Error(`it is larger than the ${bytes} bytes that were expected`);
  }
  if (sha256Of(picture) !== sha256) throw new Error('it is not the picture that was expected, by its hash');
  return picture;
}

export async function downloadPicture(address: string, picture: ListedPicture): Promise<Buffer> {
  const url = address + picture.source;
  try {
    return await checked(await fetchBody(url), picture);
  } catch (error) {
    // fetch says only that it failed, and keeps the reason in the cause.
    throw new SetupError(
      `${url} was not taken: ${reasonOf((error as Error).cause ?? error)}.`,
      'No pack was added. Run this again to go on from here, or give a copy of the repository with --from <folder>.',
    );
  }
}

export async function copyPicture(folder: string, picture: ListedPicture): Promise<Buffer> {
  const file = join(folder, picture.source);
  try {
    return await checked(createReadStream(file), picture);
  } catch (error) {
    throw new SetupError(
      `${file} was not taken: ${reasonOf(error)}.`,
      `No pack was added. Give --from an unchanged copy of the repository at that commit, with ${picture.source} in it.`,
    );
  }
}
