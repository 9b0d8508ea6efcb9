// Checks the cells of one row of species.csv.
import { z } from 'zod';
import { nameKey } from '../content/names.ts';
import { numberIn } from '../content/species-reader/numbers.ts';
import { MAX_CP } from '../engine/pokemon.ts';
import { RARITIES, type Rarity } from '../engine/species.ts';
import { type Problems, quoted, suggestion } from './problems.ts';
import type { Row } from './species-table.ts';

const HIGHEST_NUMBER = 99_999;
const LONGEST_NAME = 32;
const LONGEST_LABEL = 20;
const LONGEST_DESCRIPTION = 300;
const BETWEEN_ENTRIES = /[/,;|]/;
/** An empty cell changes nothing, so this empties a list that an earlier pack filled. */
const NONE = /^(none|-)$/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** What a row says. A cell that is empty, or has a problem, gives undefined. */
export interface RowValues {
  number?: number;
  form?: string;
  name?: string;
  types?: string[];
  rarity?: Rarity;
  strength?: number;
  region?: string;
  /** Names or numbers. */
  evolvesTo?: string[];
  retired?: boolean;
  from?: string;
  until?: string;
  /** By language. */
  names: Record<string, string>;
  descriptions: Record<string, string>;
}

/** Gives a cell's value, or what to do about it. */
type CellReader<T> = (cell: string) => T | { advice: string };

const upTo =
  (most: number): CellReader<string> =>
  (cell) =>
    cell.length <= most ? cell : { advice: `Shorten it to ${most} characters.` };

const wholeUpTo =
  (most: number): CellReader<number> =>
  (cell) => {
    const number = numberIn(cell);
    return number && number <= most ? number : { advice: `Give a whole number from 1 to ${most}.` };
  };

/** Controls carry a type, region or form in their ids, between signs that it must not have itself. */
export const LABEL = new RegExp(`^\\p{L}[\\p{L}\\p{M}\\p{N} '’-]{0,${LONGEST_LABEL - 1}}$`, 'u');
export const LABEL_ADVICE = `Give up to ${LONGEST_LABEL} letters, digits, spaces or hyphens, beginning with a letter`;

const label: CellReader<string> = (cell) => (LABEL.test(cell) ? cell : { advice: `${LABEL_ADVICE}.` });

const name: CellReader<string> = (cell) => {
  if (nameKey(cell) === '' || numberIn(cell) !== undefined) return { advice: 'Give a name that has a letter.' };
  return upTo(LONGEST_NAME)(cell);
};

function entriesIn(cell: string): string[] {
  const entries = NONE.test(cell) ? [] : cell.split(BETWEEN_ENTRIES).map((entry) => entry.trim());
  return [...new Set(entries.filter(Boolean))];
}

const types: CellReader<string[]> = (cell) => {
  const entries = entriesIn(cell);
  if (entries.length > 2) return { advice: 'Give one type or two, such as Fire/Rock.' };
  return entries.every((type) => LABEL.test(type)) ? entries : { advice: `${LABEL_ADVICE}.` };
};

const rarity: CellReader<Rarity> = (cell) =>
  RARITIES.find((one) => one === cell.toLowerCase()) ?? { advice: suggestion(cell, RARITIES) };

const yesOrNo: CellReader<boolean> = (cell) => {
  if (/^(yes|y|true|1|x)$/i.test(cell)) return true;
  return /^(no|n|false|0)$/i.test(cell) ? false : { advice: 'Give yes or no.' };
};

/** 2001 had no 29 February, so a date that it had comes every year. */
export function isYearlyDate(date: string): boolean {
  return z.iso.date().safeParse(`2001-${date}`).success;
}

/** What spreadsheets make of a date: `25-Oct`, `25 Oct 2026`, `25.10.2026`, `2026/10/25`. `01/02/2026` could be either. */
const SPREADSHEET_DATES = [
  /^(?<day>\d\d?)[ -](?<month>[a-z]{3})([ -](?<year>\d{4}))?$/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/,
  /^(?<year>\d{4})\/(?<month>\d\d?)\/(?<day>\d\d?)$/,
];

function inIsoOrder(cell: string): string {
  const parts = SPREADSHEET_DATES.map((pattern) => pattern.exec(cell.toLowerCase())?.groups).find(Boolean);
  if (!parts) return cell;
  const { year, month = '', day = '' } = parts;
  const monthNumber = String(MONTHS.indexOf(month) + 1 || month);
  return [year, monthNumber.padStart(2, '0'), day.padStart(2, '0')].filter(Boolean).join('-');
}

const date: CellReader<string> = (cell) => {
  const written = inIsoOrder(cell);
  if (isYearlyDate(written) || z.iso.date().safeParse(written).success) return written;
  return { advice: 'Give MM-DD for every year, or YYYY-MM-DD. In a spreadsheet, format the column as text.' };
};

export function valuesOf({ place, cells }: Row, problems: Problems): RowValues {
  function read<T>(column: string, reader: CellReader<T>): T | undefined {
    const cell = cells.get(column);
    if (cell === undefined) return undefined;
    const value = reader(cell);
    if (!(value instanceof Object && 'advice' in value)) return value as T;
    problems.error(place, `The ${column} cannot be ${quoted(cell)}. ${value.advice}`);
    return undefined;
  }

  function byLanguage(prefix: string, reader: CellReader<string>): Record<string, string> {
    const columns = [...cells.keys()].filter((column) => column.startsWith(prefix));
    return Object.fromEntries(columns.map((column) => [column.slice(prefix.length), read(column, reader) ?? '']));
  }

  if (!cells.has('number')) problems.error(place, 'The number is missing. Give one that no other species has.');
  const description = read('description', upTo(LONGEST_DESCRIPTION));
  return {
    number: read('number', wholeUpTo(HIGHEST_NUMBER)),
    form: read('form', label)?.toLowerCase(),
    name: read('name', name),
    types: read('type', types),
    rarity: read('rarity', rarity),
    strength: read('strength', wholeUpTo(MAX_CP)),
    region: read('region', label),
    evolvesTo: read('evolves_to', entriesIn),
    retired: read('retired', yesOrNo),
    from: read('from', date),
    until: read('until', date),
    names: byLanguage('name_', name),
    descriptions: { ...(description && { en: description }), ...byLanguage('description_', upTo(LONGEST_DESCRIPTION)) },
  };
}
