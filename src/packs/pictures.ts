// Finds each species' picture in its pack. Nothing is decoded here.

import { join, posix } from 'node:path';
import { nameKey } from '../content/names.ts';
import { numberIn } from '../content/species-reader/numbers.ts';
import { kept } from '../engine/groups.ts';
import type { PackFile, PackFolder } from './folder.ts';
import { type FilePosition, quoted, suggestion } from './problems.ts';

const MOST_MEGABYTES = 10;
const FOLDER = 'pictures';
const EXTENSION = /\.(png|jpe?g|webp)$/i;
const SHINY = /[-_ ]shiny$/i;
const SPRITE_PREFIX = 'pack:';

/** Both are inside their pack and within the limit on size. */
export interface SpeciesPictures {
  regular: PackFile;
  shiny: PackFile | undefined;
}

interface Subject {
  number: number;
  name: string;
  form?: string;
}

/** Saves hold it, so it outlasts a renaming of the file or of the pack. */
export function packSpriteOf({ number, form }: Subject): string {
  return `${SPRITE_PREFIX}${number}${form ? `:${form}` : ''}`;
}

/** A save may hold one whose pack has since been taken away. */
export function isPackSprite(sprite: string | null): boolean {
  return sprite?.startsWith(SPRITE_PREFIX) ?? false;
}

/** The files in the packs' folders of pictures that are not among `used`, by the key of their name. */
export function unusedPictures(folders: readonly PackFolder[], used: Iterable<SpeciesPictures>): Map<string, string> {
  const usedFiles = new Set(
    [...used].flatMap(({ regular, shiny }) => [regular.file, shiny?.file]).map((file) => file?.toLowerCase()),
  );
  const names = folders.flatMap((folder) =>
    folder.list(FOLDER).filter((name) => !usedFiles.has(join(folder.label, FOLDER, name).toLowerCase())),
  );
  return new Map(names.map((name) => [nameKey(posix.parse(name).name), name]));
}

export interface PictureFinder {
  /** The file that a `picture` cell names. One that is missing is reported. */
  named(cell: string, place: FilePosition): SpeciesPictures | undefined;
  /** The file that is named after a species or its number, if there is one. */
  of(subject: Subject): SpeciesPictures | undefined;
}

export function pictureFinder(folder: PackFolder): PictureFinder {
  const indexes = new Map<string, Map<string, string>>();
  const stemOf = (name: string): string => posix.basename(name).replace(EXTENSION, '');

  /** `007.png` and `7.png` have one key, and so do `Mr. Mime.png` and `mr-mime.jpg`. */
  function keyOf(stem: string): string {
    const plainStem = stem.replace(SHINY, '');
    const key = numberIn(plainStem) ?? nameKey(plainStem.replace(/^0+/, ''));
    return SHINY.test(stem) ? `${key} shiny` : String(key);
  }

  function inFolder(parent: string, stem: string): string | undefined {
    const names = () => folder.list(parent).filter((name) => EXTENSION.test(name));
    const index = () => new Map(names().map((name) => [keyOf(stemOf(name)), `${parent}/${name}`]));
    return kept(indexes, parent, index).get(keyOf(stem));
  }

  function withShiny(name: string, stems: readonly string[]): SpeciesPictures | undefined {
    const regular = folder.find(name, MOST_MEGABYTES);
    const shinyName = stems.map((stem) => inFolder(posix.dirname(name), `${stem}-shiny`)).find(Boolean);
    return regular && { regular, shiny: shinyName ? folder.find(shinyName, MOST_MEGABYTES) : undefined };
  }

  return {
    named(cell, place) {
      const written = `${FOLDER}/${cell.replaceAll('\\', '/').replace(/^(\.\/)?(pictures\/)?/i, '')}`;
      const exact = EXTENSION.test(written) && folder.has(written) ? written : undefined;
      const name = exact ?? (posix.extname(written) ? undefined : inFolder(posix.dirname(written), stemOf(written)));
      if (name) return withShiny(name, [stemOf(name)]);
      const pictures = folder.list(FOLDER).filter((one) => EXTENSION.test(one));
      const advice = suggestion(cell, pictures);
      folder.problems.error(
        place,
        `There is no PNG, JPEG or WebP file ${quoted(cell)} in this pack's ${FOLDER} folder. ${advice}`,
      );
      return undefined;
    },
    of({ number, name, form }) {
      const stems = [name, form ? `${number}-${form}` : String(number)];
      const found = stems.map((stem) => inFolder(FOLDER, stem)).find(Boolean);
      return found ? withShiny(found, stems) : undefined;
    },
  };
}
