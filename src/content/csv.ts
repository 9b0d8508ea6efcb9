import { CsvError, type Options, parse } from 'csv-parse/sync';

export interface Line {
  /** Its number in the file, from 1. */
  line: number;
  cells: string[];
}

export interface Csv {
  /** Without the empty ones. A record with a quoted line break has the number of its first line. */
  records: Line[];
  /** Set if the reading stopped early: at which line, and the parser's code for why. */
  failure?: { line: number; code: string };
}

/** Reads rows of any length, with quotes wherever people put them. */
export function readCsv(lines: readonly string[], options: Options): Csv {
  const records: Line[] = [];
  let linesRead = 0;
  function nextFilledLine(): number {
    while (lines[linesRead] === '') linesRead++;
    return linesRead + 1;
  }

  try {
    parse(lines.join('\n'), {
      ...options,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record(cells: string[], progress) {
        records.push({ line: nextFilledLine(), cells });
        linesRead = progress.lines;
        return cells;
      },
    });
    return { records };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, failure: { line: nextFilledLine(), code: error.code } };
  }
}
