// Lays a pack's species.csv over the species so far.

import { nameKey } from '../content/names.ts';
import { numberIn } from '../content/species-reader/numbers.ts';
import { idOf, parseId, type SpeciesId } from '../engine/species.ts';
import type { Pack } from './pack.ts';
import { packSpriteOf, pictureFinder, type SpeciesPictures } from './pictures.ts';
import { type FilePosition, type Problems, quoted, suggestion } from './problems.ts';
import { type RowValues, valuesOf } from './species-row.ts';
import { readRows } from './species-table.ts';

/** A species or a form, as the rows so far describe it. */
export interface Entry extends RowValues {
  number: number;
  name: string;
  /** The last row that changed it, and that row's pack. */
  pack: Pack;
  place: FilePosition;
  sprite?: string;
  evolutions?: Entry[];
}

export type Entries = Map<SpeciesId, Entry>;

export function filled<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** Finds an entry by its name, its number, or its number and form, as in `37:alola`. */
export function finderIn(
  entries: Entries,
  problems: Problems,
): (written: string, place: () => FilePosition) => Entry | undefined {
  const byName = new Map([...entries.values()].map((entry) => [nameKey(entry.name), entry]));
  return (written, place) => {
    const entry =
      entries.get(numberIn(written) ?? parseId(written.toLowerCase().replace(':', '-'))) ??
      byName.get(nameKey(written));
    if (entry) return entry;
    const names = [...entries.values()].map(({ name }) => name);
    problems.error(place(), `There is no species ${quoted(written)}. ${suggestion(written, names)}`);
    return undefined;
  };
}

/** Adds or changes an entry for each of the pack's rows, and gives those entries with their `picture` cells. */
function applyRows(entries: Entries, pack: Pack, languages: readonly string[]): Map<Entry, string | undefined> {
  const { problems } = pack.folder;
  const touched = new Map<Entry, string | undefined>();
  const renamed: { place: FilePosition; text: string }[] = [];
  for (const row of readRows(pack.folder, languages)) {
    const { place, cells } = row;
    const values = valuesOf(row, problems);
    const { number, form } = values;
    if (number === undefined || (cells.has('form') && !values.form)) continue;
    const before = entries.get(idOf({ number, form }));
    if (before && touched.has(before)) {
      const advice = 'Give this row another number or, if it is a form of that species, fill in its form.';
      problems.error(place, `The number ${number} is already on line ${before.place.line}. ${advice}`);
      continue;
    }
    if (!before && !cells.has('name')) problems.error(place, `The name is missing. Give #${number} one.`);
    const name = values.name ?? before?.name ?? `#${idOf({ number, form })}`;
    const isRenamed = before !== undefined && nameKey(name) !== nameKey(before.name);
    if (isRenamed) renamed.push({ place, text: `#${number} ${before.name} becomes ${name}` });
    const names = { ...(!isRenamed && before?.names), ...values.names };
    const descriptions = { ...(!values.descriptions.en && before?.descriptions), ...values.descriptions };
    // It is changed in place, since other entries evolve into it.
    const entry = Object.assign(before ?? {}, filled(values), { number, name, pack, place, names, descriptions });
    entries.set(idOf(entry), entry);
    touched.set(entry, cells.get('picture'));
  }
  const [first] = renamed;
  if (first) {
    const others = renamed.length > 1 ? `, and ${renamed.length - 1} more are renamed` : '';
    const advice = 'For new species, use free numbers, or put "species": "replace" in pack.json.';
    problems.warn(first.place, `${first.text}${others}. What a row leaves empty stays as it was. ${advice}`);
  }
  return touched;
}

export function applyPack(
  entries: Entries,
  pack: Pack,
  languages: readonly string[],
  files: Map<string, SpeciesPictures>,
): void {
  const { problems } = pack.folder;
  const touched = applyRows(entries, pack, languages);
  const find = finderIn(entries, problems);
  for (const entry of touched.keys()) {
    if (!entry.evolvesTo) continue;
    const targets = entry.evolvesTo.flatMap((written) => find(written, () => entry.place) ?? []);
    entry.evolutions = [...new Set(targets)];
    entry.evolvesTo = undefined;
  }

  if (pack.isBundled) {
    // Its pictures are those of the `pokesprite-images` package.
    for (const [entry, cell] of touched) entry.sprite = cell;
    return;
  }
  const pictures = pictureFinder(pack.folder);
  for (const entry of entries.values()) {
    const cell = touched.get(entry);
    const found = cell ? pictures.named(cell, entry.place) : pictures.of(entry);
    if (!found) continue;
    entry.sprite = packSpriteOf(entry);
    files.set(entry.sprite, found);
  }
}
