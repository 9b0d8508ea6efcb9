import { readFileSync, statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { decodeBuffer } from 'encoding-sniffer';
import { type Catalog, catalogOf, type SpeciesId } from '../engine/species.ts';
import { SetupError } from '../setup-error.ts';
import { isBundled } from './species-reader/bundled-match.ts';
import { cutIntoCells, linesOf, UnclosedQuote } from './species-reader/cells.ts';
import { headerFault, repeatFault } from './species-reader/faults.ts';
import { numberIn } from './species-reader/numbers.ts';
import { isFormOf, speciesOn } from './species-reader/row.ts';
import { firstFew, type Listed, summaryOf, warningsOf } from './species-reader/summary.ts';
import { readTable, type Table } from './species-reader/table.ts';
import { isKnownType } from './species-reader/types.ts';

export interface SpeciesFile {
  catalog: Catalog;
  /** One line on what was read and what was skipped. */
  summary: string;
  warnings: string[];
}

const MOST_BYTES = 5 * 1024 * 1024;
const MOST_ROWS = 10_000;
/** Titles and headers are lines too. */
const MOST_LINES = MOST_ROWS + 100;
const MEND_THE_ROWS = 'Each row needs a number and a name of its own. Mend those lines and start again.';
const ADD_A_HEADER =
  'Each row should read like "25,Pikachu,Electric,Water" or "025 Pikachu". If your columns differ, add a header as the ' +
  'first line, such as "number,name,notes,type,type2". Columns under any other heading are ignored.';

function unusable(label: string, problems: readonly string[], remedy: string): SetupError {
  return new SetupError([`${label} cannot be used:`, ...firstFew(problems)].join('\n  '), remedy);
}

function tooLong(label: string, line: number): SetupError {
  return new SetupError(`${label} lists more than 10,000 species, from line ${line}.`, 'Shorten it and start again.');
}

/** Without a terminal's colour codes, or any control character that does not part cells or lines. */
function textIn(bytes: Buffer, label: string): string {
  const text = decodeBuffer(bytes, { defaultEncoding: 'utf-8' });
  if (text.includes('\0'))
    throw new SetupError(`${label} is not a text file.`, 'Save it as CSV or plain text, in UTF-8.');
  return stripVTControlCharacters(text).replace(/(?!\s)\p{Cc}/gu, '');
}

/** Of a file that is too long only the start is read, which is enough to say why. `cutAt` is the first line left out. */
function tableIn(text: string, label: string): Table & { cutAt?: number } {
  const lines = linesOf(text);
  let filled = 0;
  const end = lines.findIndex((line) => line !== '' && ++filled > MOST_LINES);
  const cutAt = end < 0 ? undefined : end + 1;
  try {
    return { ...readTable(cutIntoCells(cutAt ? lines.slice(0, end) : lines)), cutAt };
  } catch (error) {
    if (!(error instanceof UnclosedQuote)) throw error;
    throw cutAt ? tooLong(label, cutAt) : unusable(label, [error.message], 'Close or remove it, and start again.');
  }
}

/** Refuses a file for what is wrong with all of it, if anything is, since its rows' own problems would mislead. */
function refuseAsAWhole(label: string, table: Table, mostRowsFail: boolean): void {
  const faults = [mostRowsFail ? headerFault(table) : undefined, repeatFault(table)].filter((one) => one !== undefined);
  if (faults.length === 0) return;
  const problems = faults.map(({ problem }) => problem);
  throw unusable(label, problems, faults.map(({ remedy }) => remedy).join(' '));
}

/** The first row of each number. A later row for a form of that species is left out, and any other repeat is a problem. */
function listSpecies({ rows }: Table): { listed: Listed[]; problems: string[] } {
  const byNumber = new Map<number, Listed>();
  const byName = new Map<string, Listed>();
  const problems: string[] = [];
  for (const row of rows) {
    const { line } = row;
    const sameNumber = byNumber.get(numberIn(row.number) ?? 0);
    if (sameNumber && isFormOf(sameNumber.species, row)) continue;
    const species = speciesOn(row);
    if ('problem' in species) {
      problems.push(`line ${line}: ${species.problem}`);
      continue;
    }
    const sameName = byName.get(species.name.toLowerCase());
    if (sameNumber) {
      problems.push(`line ${line}: the number ${species.number} is already on line ${sameNumber.line}`);
    } else if (sameName) {
      problems.push(`line ${line}: the name "${sameName.species.name}" is already on line ${sameName.line}`);
    } else {
      byNumber.set(species.number, { line, species });
      byName.set(species.name.toLowerCase(), { line, species });
    }
  }
  return { listed: [...byNumber.values()], problems };
}

/** `label` starts each message, as in "The species file kanto.csv". */
export function parseSpecies(bytes: Buffer, label: string): SpeciesFile {
  const table = tableIn(textIn(bytes, label), label);
  const extraLine = table.rows[MOST_ROWS]?.line ?? table.cutAt;
  if (extraLine) {
    refuseAsAWhole(label, table, false);
    throw tooLong(label, extraLine);
  }
  if (table.rows.length === 0) {
    refuseAsAWhole(label, table, true);
    throw new SetupError(`${label} lists no species.`, ADD_A_HEADER);
  }
  if (table.rows.every(({ name = '' }) => isKnownType(name))) {
    refuseAsAWhole(label, table, true);
    throw unusable(label, ['it has types where the names should be'], ADD_A_HEADER);
  }
  if (table.rows.every(({ number = '' }) => /[.,]000$/.test(number))) {
    const problem = `"${table.rows[0]?.number}" could have three decimals or be thousands`;
    throw unusable(label, [problem], 'Write the numbers in digits alone, and start again.');
  }
  const { listed, problems } = listSpecies(table);
  if (problems.length > 0) {
    refuseAsAWhole(label, table, problems.length * 2 > table.rows.length);
    throw unusable(label, problems, table.hasHeader || table.unreadHeader ? MEND_THE_ROWS : ADD_A_HEADER);
  }

  // Only a species that is the bundled one may be evolved into.
  const bundled = new Set<SpeciesId>(
    listed.filter(({ species }) => isBundled(species)).map(({ species }) => species.number),
  );
  const species = listed.map((one) => ({
    ...one.species,
    evolutions: one.species.evolutions.filter((id) => bundled.has(id)),
  }));
  return { catalog: catalogOf(species), summary: summaryOf(label, listed, table), warnings: warningsOf(label, listed) };
}

export function loadSpeciesFile(path: string): SpeciesFile {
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
