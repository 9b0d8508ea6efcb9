// Finds the packs: the bundled one, and then the owner's in the order of their names.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../content/files.ts';
import { cannotRead, isHidden, openFolder, type PackFolder } from './folder.ts';
import { type JsonFile, readJson } from './json.ts';
import { type Manifest, readManifest } from './manifest.ts';
import { nearest, type Problems } from './problems.ts';

export interface Pack {
  isBundled: boolean;
  folder: PackFolder;
  manifest: Manifest;
  /** For the line of one of the manifest's keys. */
  manifestFile: JsonFile | undefined;
}

const MOST_PACKS = 100;
const FILES = ['pack.json', 'species.csv', 'leagues.json', 'seasons.json', 'types.json'];
const PARTS = [...FILES, 'pictures', 'words', 'trail'];

function openPack(path: string, isBundled: boolean, problems: Problems): Pack {
  const folder = openFolder(path, problems);
  const manifestFile = readJson(folder, 'pack.json');
  return { isBundled, folder, manifestFile, manifest: readManifest(manifestFile) };
}

/** Notes and credits may lie in a pack. A name that is nearly a part's is more likely a slip. */
function checkNames({ folder }: Pack): void {
  const { label, problems } = folder;
  const absent = PARTS.filter((part) => !folder.has(part));
  for (const name of folder.list('').filter((one) => !PARTS.includes(one.toLowerCase()))) {
    const meant = nearest(name, absent);
    if (meant) problems.warn({ file: join(label, name) }, `It is not read. If it is meant to be, save it as ${meant}.`);
  }
  if (absent.length === PARTS.length) {
    problems.warn({ file: label }, 'This pack changes nothing. Put pack.json or species.csv directly in this folder.');
  }
}

function packPathsIn(packsFolder: string, problems: Problems): string[] {
  let names: string[] = [];
  try {
    names = readdirSync(packsFolder).filter((name) => !isHidden(name));
  } catch (error) {
    problems.error({ file: packsFolder }, `${cannotRead(error)} PACKS names the folder that holds the packs.`);
  }
  const paths: string[] = [];
  for (const name of names.sort(new Intl.Collator('en', { numeric: true }).compare)) {
    const file = join(packsFolder, name);
    if (FILES.includes(name.toLowerCase())) {
      problems.error(
        { file },
        `Each pack needs a folder of its own. Move this to ${join(packsFolder, 'my-pack', name)}.`,
      );
    }
    try {
      if (statSync(file).isDirectory()) paths.push(file);
    } catch (error) {
      problems.error({ file }, cannotRead(error));
    }
  }
  if (paths.length <= MOST_PACKS) return paths;
  problems.error({ file: packsFolder }, `It has more than ${MOST_PACKS} packs. Remove some, or join them.`);
  return [];
}

export function openPacks(packsFolder: string | undefined, problems: Problems): Pack[] {
  const paths = packsFolder === undefined ? [] : packPathsIn(packsFolder, problems);
  const own = paths.map((path) => openPack(path, false, problems));
  for (const pack of own) checkNames(pack);
  return [openPack(join(packageRoot, 'data'), true, problems), ...own];
}

/** The packs whose species, gates, leagues and seasons count: the last that replaces the species, and those after it. */
export function sinceReplacement(packs: readonly Pack[]): Pack[] {
  const last = packs.findLastIndex(({ manifest }) => manifest.species === 'replace');
  return packs.slice(Math.max(0, last));
}

/** Whether the species or what they are called are the owner's, so that the bundled game's items are out of place. */
export function isOwnGame(packs: readonly Pack[]): boolean {
  return packs.some(
    ({ isBundled, manifest: { species, terms } }) =>
      !isBundled && (species === 'replace' || terms?.creature || terms?.dex),
  );
}
