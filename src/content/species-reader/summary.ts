// What the owner is told about a species file that has loaded.
import type { Species } from '../../engine/species.ts';
import { bundledCore } from '../bundled.ts';
import { isBundled } from './bundled-match.ts';
import type { Table } from './table.ts';
import { isChartType } from './types.ts';

/** A species, and the line that it came from. */
export interface Listed {
  line: number;
  species: Species;
}

const MOST_NAMED = 10;

function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** The first few, and how many more there are. */
export function firstFew(items: readonly string[]): string[] {
  if (items.length <= MOST_NAMED) return [...items];
  return [...items.slice(0, MOST_NAMED), `and ${items.length - MOST_NAMED} more`];
}

export function summaryOf(label: string, listed: readonly Listed[], table: Table): string {
  const pictureless = listed.filter(({ species }) => !species.sprite).length;
  const forms = table.rows.length - listed.length;
  const skipped: string[] = [];
  if (forms > 0) skipped.push(`${counted(forms, 'row', 'rows')} for other forms of a species`);
  if (table.titleLines > 0) skipped.push(counted(table.titleLines, 'title line', 'title lines'));
  if (table.ignoredColumns.length > 0) {
    const columns = counted(table.ignoredColumns.length, 'column', 'columns');
    skipped.push(`${columns} (${firstFew(table.ignoredColumns).join(', ')})`);
  }
  const read = `${counted(listed.length, 'species', 'species')}, ${pictureless.toLocaleString('en')} with no picture`;
  return `${label} has ${read}. Skipped: ${skipped.join('; ') || 'nothing'}.`;
}

/** In a file of mostly bundled species, a bundled number under a strange name is likely a slip. */
function unrecognisedIn(listed: readonly Listed[]): string[] {
  const strangers = listed.filter(({ species }) => !isBundled(species));
  if (strangers.length * 2 >= listed.length) return [];
  return strangers.flatMap(({ line, species }) => {
    const expected = bundledCore().catalog.byNumber.get(species.number);
    return expected ? [`"${species.name}" on line ${line} (number ${expected.number} is ${expected.name})`] : [];
  });
}

export function warningsOf(label: string, listed: readonly Listed[]): string[] {
  const unreadable: string[] = [];
  const unknownTypes = new Map<string, string>();
  for (const { line, species } of listed) {
    if (species.name.includes('\uFFFD')) unreadable.push(`"${species.name}" on line ${line}`);
    for (const type of species.strong ? [...species.types, species.strong] : species.types) {
      if (!isChartType(type) && !unknownTypes.has(type)) unknownTypes.set(type, `"${type}" on line ${line}`);
    }
  }

  const warnings: string[] = [];
  if (unreadable.length > 0) {
    const names = firstFew(unreadable).join(', ');
    warnings.push(`${label} has characters that cannot be read, in ${names}. Save it as UTF-8.`);
  }
  const unrecognised = unrecognisedIn(listed);
  if (unrecognised.length > 0) {
    warnings.push(
      `${label} has names that were not recognised, which get no bundled types, picture or evolutions: ` +
        `${firstFew(unrecognised).join(', ')}. Mend them, unless they are species of your own.`,
    );
  }
  if (unknownTypes.size > 0) {
    const types = firstFew([...unknownTypes.values()]).join(', ');
    warnings.push(
      `${label} has types that the chart does not know, which have no effect in gyms and duels: ${types}. ` +
        'Write them in English, or leave them out to use the bundled ones.',
    );
  }
  return warnings;
}
