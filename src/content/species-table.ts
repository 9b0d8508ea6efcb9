import { parse } from 'csv-parse/sync';
import { bundledCatalog, typeChart } from './bundled.ts';
import { nameKey } from './names.ts';

/** Matched against a heading's letters alone, so `#` is the empty one. */
const HEADINGS = {
  number: /^(pokedex|dex|national|pokemon(?=.))?(index|idx|id|no|nr|num|number)?$/,
  name: /^(name|pokemon|species|(pokemon|species)name)$/,
  type: /^(types?|type1|primarytype|element)$/,
  secondType: /^(type2|secondarytype)$/,
  strong: /^(strong|beats)/,
};
type Column = keyof typeof HEADINGS;
type Columns = (Column | undefined)[];

/** A line of a species file, cut into its columns but not yet checked. */
export type TableRow = Partial<Record<Column, string>> & { line: number; surplus: string | undefined };

const USUAL_ORDER: Column[] = ['number', 'name', 'type', 'strong'];
const SEPARATORS = [',', ';', '\t', '|', ':'];
const NUMBER = /^(?:#|no\.?)?\s*(\d+)(?:[.,]0*)?$/i;
const TYPES = new Set(Object.keys(typeChart).map(nameKey));
const NAMES = new Set(bundledCatalog.all.map(({ name }) => nameKey(name)));

export function numberOf(cell = ''): number | undefined {
  const digits = NUMBER.exec(cell.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const isNumber = (cell = ''): boolean => NUMBER.test(cell);
const isType = (cell = ''): boolean => cell.split('/').every((part) => TYPES.has(nameKey(part)));
const isFamiliar = (cell: string): boolean => NAMES.has(nameKey(cell)) || isType(cell);

function cellsOf(text: string, delimiter: string): string[] {
  try {
    // Starting a parser for each of 10,000 lines takes seconds, and only quotes need one.
    const quoted = text.includes('"');
    const [cells = []]: string[][] = quoted
      ? parse(text, { delimiter, relax_quotes: true, trim: true })
      : [text.split(delimiter)];
    return cells.map((cell) => cell.trim().replace(/^(["'“‘])(.*)["'”’]$/, '$2'));
  } catch {
    return [text];
  }
}

/** `122 Mr. Mime` in any of its dresses, where the last `trailing` words are columns of their own. */
function wordsOf(text: string, trailing: number): string[] {
  const tidied = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^(?:#|no\.?)? ?(\d+)(?: ?[-–:).] ?(?=\D)| )/i, '$1 ');
  const words = cellsOf(tidied, ' ');
  if (!isNumber(words[0]) && isNumber(words.at(-1))) words.unshift(...words.splice(-1));
  const types = words.splice(Math.max(2, words.length - trailing));
  return [words[0] ?? '', words.slice(1).join(' '), ...types];
}

function headerOf(cells: string[]): Columns | undefined {
  const columns = Object.keys(HEADINGS) as Column[];
  const header = cells.map((cell) =>
    cell ? columns.find((column) => HEADINGS[column].test(nameKey(cell))) : undefined,
  );
  if (!header.includes('name') || !header.includes('number')) return undefined;
  const usual =
    header.length === USUAL_ORDER.length && header.every((column, at) => !column || column === USUAL_ORDER[at]);
  return usual && header.includes('type') ? USUAL_ORDER : header;
}

/** A title is whatever stands above the first row, unless it is plainly a row with a slip in it. */
function isTitle(cells: string[], next: string[] | undefined): boolean {
  const [first = '', ...rest] = cells.filter(Boolean);
  if (cells.some((cell) => cell && isFamiliar(cell))) return false;
  // "151 Original Pokémon", above row 1.
  if (isNumber(first))
    return (
      rest.length === 1 &&
      Number(numberOf(first)) > 1 &&
      numberOf(next?.[0]) === 1 &&
      /pok[eé]|species|list/i.test(rest.join())
    );
  return rest.length === 0 || !(cells.some(isNumber) || /^#?-?\d(?!\d*(st|nd|rd|th)$)/.test(first));
}

/** Without a header the order is the usual one; but the name may come first, and empty columns do not count. */
function guessColumns(rows: string[][]): Columns {
  const used = new Set(rows.flatMap((cells) => cells.flatMap((cell, at) => (cell ? at : []))));
  const places = [...used].sort((a, b) => a - b).slice(0, USUAL_ORDER.length);
  const numbersIn = (at = 0): number => rows.filter((cells) => isNumber(cells[at])).length;
  const columns =
    numbersIn(places[1]) > numbersIn(places[0]) ? USUAL_ORDER.with(0, 'name').with(1, 'number') : USUAL_ORDER;
  return Array.from({ length: (places.at(-1) ?? -1) + 1 }, (_, at) => columns[places.indexOf(at)]);
}

/** Cuts each line at the separator that most lines have, or else at its spaces. */
function cut(texts: string[]): string[][] {
  const most = (test: (text: string) => boolean): boolean => texts.filter(test).length * 2 >= texts.length;
  const uses = (separator: string): number => texts.filter((text) => text.includes(separator)).length;
  const separator = SEPARATORS.reduce((best, next) => (uses(next) > uses(best) ? next : best));
  const filled = (text: string): string[] => cellsOf(text, separator).filter(Boolean);
  if (!most((text) => filled(text).length === 1)) return texts.map((text) => cellsOf(text, separator));

  const split = (text: string): string[] => text.trim().split(/\s+/);
  const header = texts.map((text) => headerOf(split(text))).find((columns) => columns?.[1] === 'name');
  const trailing = header
    ? header.length - 2
    : [1, 2].filter((back) => most((text) => isType(split(text).at(-back)))).length;
  return texts.map((text) => wordsOf(filled(text).length === 1 ? filled(text).join() : text, trailing));
}

/** Finds the rows among a file's lines, whichever separator, header and column order it has. */
export function readTable(lines: { line: number; text: string }[]): TableRow[] {
  const table = cut(lines.map(({ text }) => text));
  let header: Columns | undefined;
  const rows: { line: number; cells: string[] }[] = [];
  for (const [at, cells] of table.entries()) {
    const heading = headerOf(cells);
    // "Pokémon Index" is a title, for all that it reads like a header: there are no numbers under its "Index".
    const numbered =
      heading && table.slice(at + 1, at + 20).some((below) => isNumber(below[heading.indexOf('number')]));
    if (numbered) header = heading;
    else if (heading) continue;
    else if (rows.length > 0 || (header && cells.filter(Boolean).length > 1) || !isTitle(cells, table[at + 1])) {
      rows.push({ line: lines[at]?.line ?? 0, cells });
    }
  }

  const columns = header ?? guessColumns(rows.map(({ cells }) => cells));
  return rows.map(({ line, cells }) => {
    const row: TableRow = { line, surplus: cells.slice(columns.length).find(Boolean) };
    for (const [at, column] of columns.entries()) if (column) row[column] ??= cells[at];
    return row;
  });
}
