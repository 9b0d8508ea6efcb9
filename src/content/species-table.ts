import { parse } from 'csv-parse/sync';
import { bundledCatalog, typeChart } from './bundled.ts';
import { nameKey } from './names.ts';

const HEADINGS = {
  number: /^(|index|idx|id|no|nr|num|number|(pokedex|dex|national|pokemon)(index|id|no|num|number)|dex)$/,
  name: /^(name|pokemon|species|(pokemon|species)name)$/,
  type: /^(type|type1|primarytype)$/,
  secondType: /^(type2|secondarytype)$/,
  strong: /^strong/,
};
type Column = keyof typeof HEADINGS;

/** A line of a species file, cut into its columns but not yet checked. */
export type TableRow = Partial<Record<Column, string>> & { line: number; surplus: string | undefined };

const SEPARATORS = [',', ';', '\t', '|'];
const NUMBER = /^#?\s*(\d+)(?:[.,]0*)?$/;
const TYPES = new Set(Object.keys(typeChart).map(nameKey));
const NAMES = new Set(bundledCatalog.all.map(({ name }) => nameKey(name)));

export function numberOf(cell = ''): number | undefined {
  const digits = NUMBER.exec(cell.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const isType = (cell = ''): boolean => TYPES.has(nameKey(cell));

function cellsOf(text: string, delimiter: string): string[] {
  try {
    // Starting a parser for each of 10,000 lines takes seconds, and only quotes need one.
    const [cells = []]: string[][] = text.includes('"')
      ? parse(text, { delimiter, relax_quotes: true, trim: true })
      : [text.split(delimiter)];
    return cells.map((cell) => cell.trim().replace(/^(["'“‘])(.*)["'”’]$/, '$2'));
  } catch {
    return [text];
  }
}

/** `122 Mr. Mime`, perhaps with a dash after the number and up to two types after the name. */
function wordsOf(text: string, typed: boolean): string[] {
  const [first = '', ...rest] = cellsOf(
    text
      .trim()
      .replace(/\s+/g, ' ')
      .replace(/^(#?\d+) ?[-–:)] /, '$1 '),
    ' ',
  );
  const types: string[] = [];
  while (typed && rest.length > 1 && types.length < 2 && isType(rest.at(-1))) types.unshift(...rest.splice(-1));
  return [first, rest.join(' '), ...types];
}

function headerOf(cells: string[]): (Column | undefined)[] | undefined {
  const columns = Object.keys(HEADINGS) as Column[];
  const header = cells.map((cell) =>
    cell ? columns.find((column) => HEADINGS[column].test(nameKey(cell))) : undefined,
  );
  return header.includes('name') && header.includes('number') ? header : undefined;
}

/** A title is whatever stands above the first row, unless it is plainly a row with a slip in its number. */
function looksLikeRow(cells: string[]): boolean {
  const [first = '', ...rest] = cells.filter(Boolean);
  if (rest.length === 0) return NAMES.has(nameKey(first)) || NUMBER.test(first);
  return /^#?-?\d/.test(first) || cells.some((cell) => NAMES.has(nameKey(cell)) || isType(cell));
}

/** Finds the rows among a file's lines, whichever separator, header and column order it has. */
export function readTable(lines: { line: number; text: string }[]): TableRow[] {
  const most = (test: (text: string) => boolean): boolean =>
    lines.filter(({ text }) => test(text)).length * 2 >= lines.length;
  const uses = (separator: string): number => lines.filter(({ text }) => text.includes(separator)).length;
  const separator = SEPARATORS.reduce((best, next) => (uses(next) > uses(best) ? next : best));
  const spaced = most((text) => cellsOf(text, separator).filter(Boolean).length === 1);
  const typed = most((text) => isType(text.trim().split(/\s+/).at(-1)));

  let header: (Column | undefined)[] | undefined;
  const rows: { line: number; cells: string[] }[] = [];
  for (const { line, text } of lines) {
    const parts = cellsOf(text, separator);
    const filled = parts.filter(Boolean);
    const cells = spaced ? wordsOf(filled.length === 1 ? filled.join() : text, typed) : parts;
    const heading = headerOf(cells);
    if (heading) header = heading;
    else if (
      rows.length > 0 ||
      looksLikeRow(cells) ||
      cells.some((cell) => NUMBER.test(cell) && filled.length > 1 && header)
    )
      rows.push({ line, cells });
  }

  const columns = header ?? guessColumns(rows.map(({ cells }) => cells));
  return rows.map(({ line, cells }) => {
    const row: TableRow = { line, surplus: cells.slice(columns.length).find(Boolean) };
    for (const [at, column] of columns.entries()) if (column) row[column] ??= cells[at];
    return row;
  });
}

/** Without a header the order is number, name, type, strong; but the name may come first, and empty columns do not count. */
function guessColumns(rows: string[][]): (Column | undefined)[] {
  const used = new Set(rows.flatMap((cells) => cells.flatMap((cell, at) => (cell ? at : []))));
  const places = [...used].sort((a, b) => a - b).slice(0, 4);
  const numbersIn = (at = 0): number => rows.filter((cells) => NUMBER.test(cells[at] ?? '')).length;
  const lead: Column[] = numbersIn(places[1]) > numbersIn(places[0]) ? ['name', 'number'] : ['number', 'name'];
  const columns: Column[] = [...lead, 'type', 'strong'];
  return Array.from({ length: (places.at(-1) ?? -1) + 1 }, (_, at) => columns[places.indexOf(at)]);
}
