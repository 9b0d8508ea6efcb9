// What can be wrong with a species file as a whole: what was found, what is missing, and what to do.
import { groupBy } from '../../engine/groups.ts';
import { numberIn } from './numbers.ts';
import { quoted } from './row.ts';
import { firstFew } from './summary.ts';
import type { Table } from './table.ts';

export interface Fault {
  problem: string;
  remedy: string;
}

export function headerFault({ unreadHeader }: Table): Fault | undefined {
  if (!unreadHeader) return undefined;
  const { line, cells, missing } = unreadHeader;
  const found = firstFew(cells.filter(Boolean).map((cell) => quoted(cell))).join(', ');
  const headings = missing.map((column) => `"${column}"`).join(' and ');
  return {
    problem: `line ${line} has the headings ${found}, but no known one for the species' ${missing.join(' or ')}`,
    remedy: `Rename or add columns so that the header has ${headings}, and start again.`,
  };
}

/** More than two rows for each number are more than a file's forms or slips would explain. */
export function repeatFault({ rows, unreadHeader }: Table): Fault | undefined {
  if (unreadHeader?.missing.includes('number') && !unreadHeader.numbersComeFirst) return undefined;
  const numbered = rows.flatMap(({ line, number }) => {
    const value = numberIn(number);
    return value === undefined ? [] : [{ line, value }];
  });
  const byNumber = groupBy(numbered, ({ value }) => value);
  const [number, repeats] = [...byNumber].find(([, group]) => group.length > 1) ?? [];
  if (!repeats || numbered.length <= byNumber.size * 2) return undefined;

  const lines = repeats.map(({ line }) => String(line));
  return {
    problem: `its numbers are repeated: ${number} is on lines ${firstFew(lines).join(', ')}`,
    remedy: 'Keep one row for each species, such as the rows of one language.',
  };
}
