import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { strongAgainst } from '../engine/battle/classic-rules.ts';
import { oneLine } from '../engine/player-text.ts';
import { bareSpecies, type Catalog, catalogOf, type Species } from '../engine/species.ts';
import { SetupError } from '../setup-error.ts';
import { bundledCatalog } from './bundled.ts';
import { muchTheSame, nameKey } from './names.ts';
import { numberOf, readTable, type TableRow } from './species-table.ts';

const MOST_BYTES = 5 * 1024 * 1024;
const MOST_SPECIES = 10_000;
const MOST_LINES = MOST_SPECIES + 100;
const HIGHEST_NUMBER = 99_999;
const LONGEST_NAME = 32;
const LONGEST_TYPE = 20;
const PROBLEMS_SHOWN = 10;
const REGION = 'Home';
const FORMAT = 'Each row should read like "25,Pikachu,Electric,Water" or "025 Pikachu". Mend the file and start again.';

const capitalised = (text: string): string =>
  text.toLowerCase().replace(/(?<=^|\s)\p{L}/gu, (letter) => letter.toUpperCase());
const tidy = (cell = ''): string => oneLine(cell);
const typeIn = (cell = ''): string => capitalised(tidy(cell.normalize('NFKC'))).replace(/^(-+|None|N\/a)$|\.$/, '');

/** The owner's spelling stands, unless a spreadsheet has shouted it or lost its ♀ or é. */
function spelling(name: string, kin: Species): string {
  const lostSign = /[♀♂]$/.test(kin.name) && nameKey(name).length < nameKey(kin.name).length;
  if (lostSign || /[?\uFFFD]/.test(name) || name.toLowerCase() === kin.name.toLowerCase()) return kin.name;
  return name === name.toUpperCase() || name === name.toLowerCase() ? capitalised(name) : name;
}

/** The species on a row, or what is wrong with the row. */
function speciesOn(row: TableRow): Species | string {
  const [number, name] = [numberOf(row.number), tidy(row.name)];
  const [first, second = row.secondType] = typeIn(row.type).split('/');
  const [type, secondType, strong] = [first, second, row.strong].map(typeIn);
  if (!number || number > HIGHEST_NUMBER)
    return `"${tidy(row.number).slice(0, 40)}" is not a number from 1 to ${HIGHEST_NUMBER}`;
  if (!name) return 'the name is missing';
  if ([...name].length > LONGEST_NAME) return `the name is longer than ${LONGEST_NAME} characters`;
  if (row.surplus) return `there is a column too many, "${row.surplus.slice(0, 40)}"`;
  const badType = [type, secondType, strong].find((one) => one && (one.length > LONGEST_TYPE || !/^\p{L}/u.test(one)));
  if (badType) return `"${badType.slice(0, 40)}" is not a type: use a word of up to ${LONGEST_TYPE} letters`;

  const bundled = bundledCatalog.byNumber.get(number);
  const kin = bundled && muchTheSame(bundled.name, name) ? bundled : undefined;
  const base = kin ? { ...kin, name: spelling(name, kin), region: REGION } : bareSpecies({ number, name }, REGION);
  const asBundled = !type || (type === base.types[0] && !secondType);
  const types = asBundled ? base.types : [type, ...(secondType ? [secondType] : [])];
  return { ...base, types, strong: strong || strongAgainst(types[0]) };
}

export function parseSpecies(bytes: Buffer, label: string): Catalog {
  // This applies only where there is no byte order mark.
  const wide = ['utf-16be', 'utf-16le'][bytes.subarray(0, 2).indexOf(0)];
  const defaultEncoding = wide ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const text = decodeBuffer(bytes, { defaultEncoding });
  if (text.includes('\0'))
    throw new SetupError(`${label} is not a text file.`, 'Save it as CSV or plain text, in UTF-8.');
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((content, at) => ({ line: at + 1, text: content }))
    .filter((one) => !/^([\s,;|"=-]*$|\s*(#\s+[^\s\d]|\/\/|```))/.test(one.text) || /^\s*#\s+name/i.test(one.text));
  const rows = readTable(lines.slice(0, MOST_LINES));
  if (rows.length === 0) throw new SetupError(`${label} lists no species.`, FORMAT);
  const extra = rows[MOST_SPECIES] ?? lines[MOST_LINES];
  if (extra)
    throw new SetupError(
      `${label} lists more than 10,000 species, from line ${extra.line}.`,
      'Shorten it and start again.',
    );

  const species: Species[] = [];
  const problems: string[] = [];
  const firstLines = new Map<string, number>();
  for (const row of rows) {
    const found = speciesOn(row);
    if (typeof found === 'string') {
      problems.push(`line ${row.line}: ${found}`);
      continue;
    }
    for (const claim of [`the number ${found.number}`, `the name "${capitalised(found.name)}"`]) {
      if (firstLines.has(claim))
        problems.push(`line ${row.line}: ${claim} is already on line ${firstLines.get(claim)}`);
      else firstLines.set(claim, row.line);
    }
    species.push(found);
  }
  if (problems.length > 0) {
    const more = problems.length > PROBLEMS_SHOWN ? [`and ${problems.length - PROBLEMS_SHOWN} more`] : [];
    throw new SetupError(
      [`${label} cannot be used:`, ...problems.slice(0, PROBLEMS_SHOWN), ...more].join('\n  '),
      FORMAT,
    );
  }
  // Only a species that is the bundled one has a sprite, and only such a one may be evolved into.
  const familiar = new Set(species.filter(({ sprite }) => sprite).map(({ number }) => number));
  return catalogOf(
    species.map((one) => ({ ...one, evolutions: one.evolutions.filter((number) => familiar.has(number)) })),
  );
}

export function readSpeciesFile(path: string): Catalog {
  const label = `The species file ${path}`;
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size <= MOST_BYTES) bytes = readFileSync(path);
  } catch (error) {
    const reason = error instanceof Error ? error.message.split(',')[0] : error;
    throw new SetupError(
      `${label} cannot be read (${reason}).`,
      'Check its path, or leave it out to use the bundled species.',
    );
  }
  if (!bytes) throw new SetupError(`${label} is over 5 MB.`, 'Keep only the number, name, type and strong columns.');
  return parseSpecies(bytes, label);
}
