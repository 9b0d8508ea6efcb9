// Cuts the text of a species file into lines of cells, without knowing yet what the columns are.
import { type Line, readCsv } from '../csv.ts';
import { looksLikeHeader } from './headings.ts';
import { isNumber } from './numbers.ts';
import { isKnownType } from './types.ts';

/** A quote that is never closed, so that the rest of the file cannot be cut up. */
export class UnclosedQuote extends Error {
  override name = 'UnclosedQuote';

  constructor(line: number) {
    super(`line ${line}: a quote is opened and never closed`);
  }
}

const SEPARATORS = [',', ';', '\t', '|', ':'];
const ONLY_PUNCTUATION = /^[\s,;|"=-]*$/;
/** A `#` that a separator or `Name` follows is the heading of the numbers. */
const COMMENT = /^\s*(# +(?!name)[^\s\d,;|]|\/\/|```)/i;
const IN_QUOTES = /^["'“‘](.*)["'”’]$/s;
/** The `#004 - `, `No. 4 ` or `004.` that starts a line with no separator. */
const LEADING_NUMBER = /^(?:#|no\.?)? ?(\d+)(?: ?[-–:).] ?(?=\D)| )/i;

/** The file's lines, with comments and rules emptied so that the others keep their numbers. */
export function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/).map((line) => (ONLY_PUNCTUATION.test(line) || COMMENT.test(line) ? '' : line));
}

function unquoted(cell: string): string {
  return cell.trim().replace(IN_QUOTES, '$1');
}

function holdsForMost<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 >= items.length;
}

/** csv-parse's own `delimiter_auto` throws on any letter outside ASCII, such as the é of Flabébé. */
function commonestSeparator(lines: readonly string[]): string {
  const uses = SEPARATORS.map((separator) => lines.filter((line) => line.includes(separator)).length);
  return SEPARATORS[uses.indexOf(Math.max(...uses))] ?? ',';
}

function cutAtSeparator(lines: readonly string[]): Line[] {
  const { records, failure } = readCsv(lines, { delimiter: commonestSeparator(lines), ltrim: true });
  if (failure) throw new UnclosedQuote(failure.line);
  return records.map(({ line, cells }) => ({ line, cells: cells.map(unquoted) }));
}

function wordsOf({ cells }: Line): string[] {
  const text = cells.filter(Boolean).join(' ').replace(/\s+/g, ' ');
  return text.replace(LEADING_NUMBER, '$1 ').split(' ').filter(Boolean);
}

/** How many words at the end of each line are types, and so not part of a name such as `Mr. Mime`. */
function countTypeColumns(table: readonly string[][]): number {
  const header = table.find((words) => looksLikeHeader(words) && /name|pok|species/i.test(words[1] ?? ''));
  if (header) return header.length - 2;
  const endsInType = (back: number): boolean => holdsForMost(table, (words) => isKnownType(words.at(-back) ?? ''));
  return [1, 2].filter(endsInType).length;
}

/** A number, which may come first or last, then a name of any number of words, then the types. */
function cellsFromWords(words: string[], typeColumns: number): string[] {
  const bare = words.map((word) => word.replace(/^["“]|["”]$/g, ''));
  const numberIsLast = !isNumber(bare[0]) && isNumber(bare.at(-1));
  const [number = '', ...rest] = numberIsLast ? [...bare.slice(-1), ...bare.slice(0, -1)] : bare;
  const nameLength = Math.max(1, rest.length - typeColumns);
  return [number, rest.slice(0, nameLength).join(' '), ...rest.slice(nameLength)].map(unquoted);
}

/** Cuts at the separator that most lines have, or at spaces if that leaves most lines whole. */
export function cutIntoCells(lines: readonly string[]): Line[] {
  const table = cutAtSeparator(lines);
  if (!holdsForMost(table, ({ cells }) => cells.filter(Boolean).length === 1)) return table;
  const typeColumns = countTypeColumns(table.map(wordsOf));
  return table.map((one) => ({ line: one.line, cells: cellsFromWords(wordsOf(one), typeColumns) }));
}
