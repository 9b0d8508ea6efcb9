// Decides which lines of a species file are rows, and which of their cells is which column.
import type { Line } from '../csv.ts';
import { isBundledName, matchBundled } from './bundled-match.ts';
import { COLUMNS, type Column, looksLikeHeader, placesHeaded } from './headings.ts';
import { isNumber, numberIn } from './numbers.ts';
import { isKnownType, typesIn } from './types.ts';

/** A row of a species file, not yet checked. A column that the file lacks is undefined. */
export interface Row extends Partial<Record<Column, string>> {
  line: number;
  /** In a file with no header, the first cell beyond the columns that are read. */
  surplus?: string;
}

export interface Table {
  rows: Row[];
  hasHeader: boolean;
  /** The headings of the columns that are not read. */
  ignoredColumns: string[];
  /** How many lines above the rows were taken for a title. */
  titleLines: number;
  /** With no header, the line above the rows that looks meant for one. */
  unreadHeader?: UnreadHeader;
}

export interface UnreadHeader extends Line {
  /** Which of the two columns that every header needs it lacks. */
  missing: Column[];
  /** Whether the first column has numbers all the same. */
  numbersComeFirst: boolean;
}

/** Where each column is among a line's cells. */
type Layout = Partial<Record<Column, number>>;

const LINES_SAMPLED = 20;

function countNumbers(rows: readonly Line[], place = 0): number {
  return rows.filter(({ cells }) => isNumber(cells[place])).length;
}

/** "Pokémon Index" reads like a header but is a title: there are no numbers under its "Index". */
function layoutUnder(headings: string[], below: readonly Line[]): Layout | undefined {
  const layout: Layout = {};
  for (const column of COLUMNS) {
    const places = placesHeaded(column, headings);
    if (column === 'number') layout.number = places.find((place) => countNumbers(below, place) > 0);
    else layout[column] = places.find((place) => countNumbers(below, place) * 2 <= below.length);
  }
  return layout.number === undefined || layout.name === undefined ? undefined : layout;
}

function unreadHeaderOf(lines: readonly Line[], body: readonly Line[]): UnreadHeader | undefined {
  const below = body.slice(0, LINES_SAMPLED);
  // Rows with no number at all pass for titles, and leave no body.
  const above = body[0] ? lines[lines.indexOf(body[0]) - 1] : lines[0];
  if (!above || above.cells.filter(Boolean).length < 2) return undefined;
  const missing = (['number', 'name'] as const).filter((column) => placesHeaded(column, above.cells).length === 0);
  if (missing.length === 0) return undefined;
  return { ...above, missing, numbersComeFirst: countNumbers(below) * 2 > below.length };
}

/** A title is whatever stands above the first row, unless it is plainly a row with a slip in it. */
function isTitle({ cells }: Line, next: Line | undefined): boolean {
  const [first = '', ...rest] = cells.filter(Boolean);
  if (cells.some((cell) => isBundledName(cell) || isKnownType(cell))) return false;
  if (isNumber(first)) {
    // Such as "151 Original Pokémon", above row 1.
    const countsTheRows = Number(numberIn(first)) > 1 && numberIn(next?.cells[0]) === 1;
    return countsTheRows && rest.length === 1 && /pok[eé]|species|list/i.test(rest.join());
  }
  if (rest.length === 0) return true;
  const startsLikeANumber = /^#?-?\d(?!\d*(st|nd|rd|th)$)/.test(first);
  return !startsLikeANumber && !cells.some(isNumber);
}

/** Many files have a second type where ours has `strong`. The species that we know show which it is. */
function holdsSecondTypes(rows: readonly Line[], { number = 0, name = 0, strong }: Layout): boolean {
  let agreeing = 0;
  let differing = 0;
  for (const { cells } of rows) {
    const [type] = typesIn(cells[strong ?? -1]);
    if (!type) continue;
    const bundled = matchBundled(numberIn(cells[number]) ?? 0, cells[name] ?? '')?.species;
    if (!bundled) continue;
    if (type === bundled.types[1] && type !== bundled.strong) agreeing++;
    else if (type !== bundled.types[1]) differing++;
  }
  return agreeing > differing;
}

/** Without a header the order is number, name, type, strong; but the name may come first, and empty columns do not count. */
function guessLayout(rows: readonly Line[]): Layout {
  const used = new Set(rows.flatMap(({ cells }) => [...cells.keys()].filter((place) => cells[place])));
  const [first, second, type, fourth] = [...used].sort((a, b) => a - b);
  const nameIsFirst = countNumbers(rows, second) > countNumbers(rows, first);
  const layout: Layout = nameIsFirst ? { name: first, number: second, type } : { number: first, name: second, type };
  if (holdsSecondTypes(rows, { ...layout, strong: fourth })) return { ...layout, secondType: fourth };
  return { ...layout, strong: fourth };
}

function rowOf({ line, cells }: Line, layout: Layout): Row {
  const row: Row = { line };
  for (const column of COLUMNS) {
    const place = layout[column];
    if (place !== undefined) row[column] = cells[place] ?? '';
  }
  return row;
}

function placesIn(layout: Layout): number[] {
  return Object.values(layout).filter((place) => place !== undefined);
}

export function readTable(lines: readonly Line[]): Table {
  let header: { headings: string[]; layout: Layout } | undefined;
  let titleLines = 0;
  const body: Line[] = [];
  for (const [at, line] of lines.entries()) {
    if (looksLikeHeader(line.cells) && !line.cells.some(isNumber)) {
      const layout = layoutUnder(line.cells, lines.slice(at + 1, at + 1 + LINES_SAMPLED));
      if (layout) header = { headings: line.cells, layout };
      continue;
    }
    const rowsHaveBegun = body.length > 0 || (header !== undefined && line.cells.filter(Boolean).length > 1);
    if (!rowsHaveBegun && isTitle(line, lines[at + 1])) titleLines++;
    else body.push(line);
  }

  if (header) {
    const { headings, layout } = header;
    const read = placesIn(layout);
    const ignoredColumns = headings.filter((heading, place) => heading !== '' && !read.includes(place));
    return { rows: body.map((line) => rowOf(line, layout)), hasHeader: true, ignoredColumns, titleLines };
  }
  const layout = guessLayout(body);
  const width = Math.max(...placesIn(layout)) + 1;
  const rows = body.map((line) => ({ ...rowOf(line, layout), surplus: line.cells.slice(width).find(Boolean) }));
  return { rows, hasHeader: false, ignoredColumns: [], titleLines, unreadHeader: unreadHeaderOf(lines, body) };
}
