// The only way to a pack's files. It gives none that lies outside the pack's folder, and none that is past its limit.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import { codeOf } from '../setup-error.ts';
import type { FilePosition, Problems } from './problems.ts';

const MEGABYTE = 1024 * 1024;
const UNREADABLE_CHARACTER = '\uFFFD';

export interface PackFile {
  /** What messages call it. */
  file: string;
  /** Absolute, with every link resolved. */
  path: string;
}

/** A name is relative to the pack, has `/` between its parts, and matches in any letter case. */
export interface PackFolder {
  /** What messages call it. */
  label: string;
  problems: Problems;
  /** The names in one of its folders, or with `''` in the pack itself, in order and without the hidden ones. */
  list(folder: string): string[];
  has(name: string): boolean;
  /** Undefined if the file is missing, or if it cannot be used, which is reported. */
  find(name: string, mostMegabytes: number): PackFile | undefined;
  /** As `find`. Every line of the text ends in `\n`. */
  readText(name: string, mostMegabytes: number): { file: string; text: string } | undefined;
  /** A hash of all the text that has been read. */
  digest(): string;
}

/** macOS stores an accent apart from its letter. */
const folded = (name: string): string => name.normalize('NFC').toLowerCase();

export function isHidden(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX';
}

export function cannotRead(error: unknown): string {
  return `It cannot be read (${codeOf(error)}). Make sure that it exists, and that the bot's user may read it.`;
}

export function openFolder(label: string, problems: Problems): PackFolder {
  const root = realpathSync(label);
  const listings = new Map<string, Map<string, string>>();
  const hash = createHash('sha256');
  const placeOf = (name: string): FilePosition => ({ file: join(label, name) });

  /** Runs `use` on the real path of an entry, unless that is outside the pack. */
  function within<T>(name: string, use: (path: string) => T): T | undefined {
    let problem = 'It is a link that leads out of the pack. Put a copy here instead.';
    try {
      const path = realpathSync.native(join(root, name));
      if (`${path}${sep}`.startsWith(`${root}${sep}`)) return use(path);
    } catch (error) {
      problem = cannotRead(error);
    }
    problems.error(placeOf(name), problem);
    return undefined;
  }

  /** The entries of a folder as they are spelled on the disk, by their folded names. */
  function entriesOf(folder: string): Map<string, string> {
    const known = listings.get(folder);
    if (known) return known;
    const entries = new Map<string, string>();
    listings.set(folder, entries);
    const names = within(folder, (path) => readdirSync(path)) ?? [];
    for (const name of names.filter((one) => !isHidden(one)).sort()) {
      const twin = entries.get(folded(name));
      if (twin) problems.error(placeOf(join(folder, name)), `Only letter case tells it from ${twin}. Remove one.`);
      else entries.set(folded(name), name);
    }
    return entries;
  }

  /** Each part is looked up in a listing, so `..` and an absolute path match nothing. */
  function spelled(name: string): string | undefined {
    if (name === '') return '';
    let found = '';
    for (const part of name.split('/')) {
      const entry = entriesOf(found).get(folded(part));
      if (entry === undefined) return undefined;
      found = posix.join(found, entry);
    }
    return found;
  }

  function find(name: string, mostMegabytes: number): PackFile | undefined {
    const found = spelled(name);
    if (found === undefined) return undefined;
    const entry = within(found, (path) => ({ path, stats: statSync(path) }));
    if (!entry) return undefined;
    const place = placeOf(found);
    if (!entry.stats.isFile()) problems.error(place, 'It is not an ordinary file. Replace it with one.');
    else if (entry.stats.size > mostMegabytes * MEGABYTE) {
      problems.error(place, `It is over ${mostMegabytes} MB. Make it smaller.`);
    } else return { file: place.file, path: entry.path };
    return undefined;
  }

  function readText(name: string, mostMegabytes: number): { file: string; text: string } | undefined {
    const found = find(name, mostMegabytes);
    const bytes = found && within(spelled(name) ?? name, (path) => readFileSync(path));
    if (!found || !bytes) return undefined;
    const { file } = found;
    const text = decodeBuffer(bytes, { defaultEncoding: 'utf-8' }).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) {
      problems.error(
        { file },
        'It is not a text file. Save it as text, in UTF-8. A spreadsheet calls that "CSV UTF-8".',
      );
      return undefined;
    }
    if (text.includes(UNREADABLE_CHARACTER)) {
      const line = text.slice(0, text.indexOf(UNREADABLE_CHARACTER)).split('\n').length;
      problems.error(
        { file, line },
        'A letter cannot be read. Save the file as UTF-8. A spreadsheet calls that "CSV UTF-8".',
      );
    }
    hash.update(`${folded(name)}\0${text}\0`);
    return { file, text };
  }

  return {
    label,
    problems,
    list(folder) {
      const found = spelled(folder);
      return found === undefined ? [] : [...entriesOf(found).values()];
    },
    has: (name) => spelled(name) !== undefined,
    find,
    readText,
    digest: () => hash.copy().digest('hex'),
  };
}
