// Puts a pack together in a hidden folder, which the loader passes over, and gives it its name once it is whole.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPacks, sinceReplacement } from '../packs/pack.ts';
import { gatherProblems } from '../packs/problems.ts';
import { reasonOf, SetupError } from '../setup-error.ts';
import { copyPicture, type Download, downloadPicture, sha256Of } from './pack-download.ts';

const PICTURES_PER_LINE = 25;

function hashOf(file: string): string | undefined {
  return existsSync(file) && statSync(file).isFile() ? sha256Of(readFileSync(file)) : undefined;
}

/** The first of the pack's files that `folder` lacks, or has otherwise. */
function firstDifference({ dataFolder, pictures }: Download, folder: string): string | undefined {
  const dataFiles = readdirSync(dataFolder, { recursive: true, encoding: 'utf8' });
  const hashes = new Map(dataFiles.map((name) => [name, hashOf(join(dataFolder, name))]));
  for (const [name, { sha256 }] of Object.entries(pictures)) hashes.set(join('pictures', name), sha256);
  return [...hashes.keys()].find((name) => hashOf(join(folder, name)) !== hashes.get(name));
}

function checkSpeciesAreBundled({ name }: Download, packsFolder: string): void {
  const [first] = sinceReplacement(openPacks(packsFolder, gatherProblems()));
  if (!first || first.isBundled) return;
  throw new SetupError(
    `The ${name} pack adds to the bundled species, and ${first.folder.label} replaces them.`,
    `Nothing was changed. To play with ${name}, move that pack out of ${packsFolder}.`,
  );
}

/** A picture that an earlier run left is kept if it is whole. */
async function gatherPictures({ address, pictures }: Download, folder: string, copy?: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const listed = Object.entries(pictures);
  const missing = listed.filter(([name, { sha256 }]) => hashOf(join(folder, name)) !== sha256);
  let count = listed.length - missing.length;
  console.log(copy === undefined ? `Downloading pictures from ${address}` : `Copying pictures from ${copy}`);
  console.log(`  ${count} of ${listed.length}`);
  for (const [name, picture] of missing) {
    const bytes = await (copy === undefined ? downloadPicture(address, picture) : copyPicture(copy, picture));
    writeFileSync(join(folder, name), bytes);
    count += 1;
    if (count % PICTURES_PER_LINE === 0 || count === listed.length) console.log(`  ${count} of ${listed.length}`);
  }
}

/** With `copy`, the pictures come from that folder and nothing is downloaded. It never writes over a pack. */
export async function getPack(download: Download, packsFolder: string, copy?: string): Promise<void> {
  const folder = join(packsFolder, download.name);
  if (existsSync(folder)) {
    const different = firstDifference(download, folder);
    if (!different) return console.log(`${folder} is already there, and up to date.`);
    throw new SetupError(
      `${folder} already exists, and its ${different} is not the one that this version has.`,
      `Nothing was changed. For a fresh pack, move that folder out of ${packsFolder} and run this again.`,
    );
  }
  checkSpeciesAreBundled(download, packsFolder);

  console.log(readFileSync(join(download.dataFolder, 'CREDITS.txt'), 'utf8'));
  const unfinished = join(packsFolder, `.${download.name}-unfinished`);
  try {
    await gatherPictures(download, join(unfinished, 'pictures'), copy);
    cpSync(download.dataFolder, unfinished, { recursive: true });
    renameSync(unfinished, folder);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `${folder} cannot be written: ${reasonOf(error)}`,
      'Run this where you may write, or set PACKS.',
    );
  }
  console.log(`\nWrote ${folder}. It is part of the game from the next start. Check it with: tallgrass doctor`);
}
