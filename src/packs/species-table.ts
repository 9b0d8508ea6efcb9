// Cuts a pack's species.csv into rows, however a spreadsheet saved it.
import { readCsv } from '../content/csv.ts';
import { oneLine } from '../engine/player-text.ts';
import type { PackFolder } from './folder.ts';
import { type FilePosition, nearest, quoted, suggestion } from './problems.ts';

export const MOST_SPECIES = 10_000;
const MOST_MEGABYTES = 5;
const LONGEST_ROW = 10_000;
/** A title, or Excel's `sep=;`, may stand above the header. */
const LINES_TO_HEADER = 20;
const SEPARATORS = [',', ';', '\t', '|'];
const COLUMNS = 'number name type rarity strength region evolves_to picture form description retired from until'.split(
  ' ',
);
/** The owner's own column, which is not read. */
const NOTES = 'notes';

export interface Row {
  place: FilePosition;
  /** The cells that are filled, by column. */
  cells: Map<string, string>;
}

const headingKey = (heading: string): string =>
  oneLine(heading)
    .toLowerCase()
    .replace(/["\s_-]/g, '');

function findHeader(text: string): { at: number; delimiter: string } | undefined {
  for (const [at, line] of text.split('\n', LINES_TO_HEADER).entries()) {
    const headingsBy = (separator: string): string[] => line.slice(0, LONGEST_ROW).split(separator).map(headingKey);
    const delimiter = SEPARATORS.find((separator) => headingsBy(separator).includes('number'));
    if (delimiter) return { at, delimiter };
  }
  return undefined;
}

/** The header, and the rows under it that are not empty. */
function readRecords({ problems }: PackFolder, file: string, text: string): { place: FilePosition; cells: string[] }[] {
  const header = findHeader(text);
  if (!header) {
    problems.error({ file, line: 1 }, 'There is no column "number". Begin with a header such as: number,name,type');
    return [];
  }
  const lines = text.split('\n').map((line, at) => (at < header.at || /^[\s,;|"]{2,}$/.test(line) ? '' : line));
  const { delimiter } = header;
  const limits = { max_record_size: LONGEST_ROW, to: MOST_SPECIES + 2 };
  const { records, failure } = readCsv(lines, { delimiter, ltrim: delimiter !== '\t', ...limits });
  if (failure) {
    const tooLong = failure.code === 'CSV_MAX_RECORD_SIZE' ? `, or the row is over ${LONGEST_ROW} characters` : '';
    problems.error({ file, line: failure.line }, `A quote is opened and never closed${tooLong}. Mend this row.`);
  }
  const extra = records[MOST_SPECIES + 1];
  if (!extra) return records.map(({ line, cells }) => ({ place: { file, line }, cells }));
  problems.error({ file, line: extra.line }, `There are more than ${MOST_SPECIES} rows. Remove those from here on.`);
  return [];
}

/** `languages` are those that may have columns such as `name_de`. */
export function readRows(folder: PackFolder, languages: readonly string[]): Row[] {
  const { problems } = folder;
  const read = folder.readText('species.csv', MOST_MEGABYTES);
  const [header, ...records] = read ? readRecords(folder, read.file, read.text) : [];
  if (!header) return [];

  const known = [...COLUMNS, NOTES, ...languages.flatMap((id) => [`name_${id}`, `description_${id}`])];
  const columns = header.cells.map((heading) => known.find((column) => headingKey(column) === headingKey(heading)));
  for (const [at, heading] of header.cells.entries()) {
    const column = columns[at];
    if (column && columns.indexOf(column) < at) {
      problems.error(header.place, `The column ${quoted(column)} is there twice. Remove one.`);
    } else if (!column && headingKey(heading) !== '') {
      // With the translations' columns there would be too many to list.
      const choices = nearest(heading, known) ? known : COLUMNS;
      const advice = `${suggestion(heading, choices)} A column of your own must be headed "${NOTES}".`;
      problems.error(header.place, `The column ${quoted(heading)} is not known. ${advice}`);
    }
  }

  const rows = records.map(({ place, cells: written }): Row => {
    const cells = new Map<string, string>();
    for (const [at, cell] of written.entries()) {
      const text = cell && oneLine(cell);
      const column = columns[at];
      if (text && column && column !== NOTES) cells.set(column, text);
      if (text && !header.cells[at]?.trim()) {
        problems.error(
          place,
          `${quoted(text)} has no heading. Give its column one, or put a text with a comma in quotes.`,
        );
      }
    }
    return { place, cells };
  });
  return rows.filter(({ cells }) => cells.size > 0);
}
