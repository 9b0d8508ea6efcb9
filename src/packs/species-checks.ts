// What can be wrong with the species only once every pack's rows are known.
import { nameKey } from '../content/names.ts';
import { type SpeciesPictures, unusedPictures } from './pictures.ts';
import { nearest, type Problems, quoted, suggestion } from './problems.ts';
import type { Entries, Entry } from './species-entries.ts';
import { MOST_SPECIES } from './species-table.ts';

export const DEFAULT_REGION = 'Home';
const MOST_EVOLUTIONS = 10;

export function checkEntries(entries: Entries, problems: Problems): void {
  const regions = [
    ...new Set([...entries.values()].flatMap(({ form, region }) => (form ? [] : (region ?? DEFAULT_REGION)))),
  ];
  const regionKeys = new Set(regions.map(nameKey));
  const byName = new Map<string, Entry>();
  const bundledFirst = [...entries.values()].sort((a, b) => Number(b.pack.isBundled) - Number(a.pack.isBundled));
  for (const [count, entry] of bundledFirst.entries()) {
    const { place, name, number, form, region, from, until, evolutions = [] } = entry;
    const twin = byName.get(nameKey(name));
    if (twin) {
      const where = `${twin.place.file}:${twin.place.line}`;
      problems.error(place, `The name ${quoted(name)} is also that of #${twin.number}, at ${where}. Rename one.`);
    }
    byName.set(nameKey(name), entry);
    if (count === MOST_SPECIES) problems.error(place, `The packs have more than ${MOST_SPECIES} species. Remove some.`);
    if (form && !entries.has(number)) {
      problems.error(place, `This is a form of #${number}, which has no row. Add one with an empty form.`);
    }
    if (form && region && !entry.pack.isBundled && !regionKeys.has(nameKey(region))) {
      problems.error(
        place,
        `No species has the region ${quoted(region)}, so nobody could meet this form. ${suggestion(region, regions)}`,
      );
    }
    if (!form && (from || until))
      problems.error(place, 'Only a form has dates. Fill in its form, or empty from and until.');
    if (from && until && (from.length !== until.length || (from.length > 'MM-DD'.length && until < from))) {
      problems.error(place, `${from} to ${until} is no span of time. Write both alike, with the earlier in from.`);
    }
    if (evolutions.length > MOST_EVOLUTIONS) problems.error(place, `Give at most ${MOST_EVOLUTIONS} evolutions.`);
  }
}

/** A file that no species uses, and whose name is near, was most likely meant: it is misspelt, or in another format. */
export function checkMissingPictures(entries: Entries, used: Iterable<SpeciesPictures>, problems: Problems): void {
  const packs = new Set([...entries.values()].map(({ pack }) => pack));
  const unused = unusedPictures(
    [...packs].map(({ folder }) => folder),
    used,
  );
  for (const { place, name, form, sprite, retired } of entries.values()) {
    if (form || sprite || retired) continue;
    const wanted = `pictures/${name.toLowerCase()}.png, .jpg or .webp`;
    const meant = unused.get(nearest(nameKey(name), [...unused.keys()]) ?? '');
    const advice = meant ? `If it is ${quoted(meant)}, save that as ${wanted}.` : `Add ${wanted}.`;
    problems.warn(place, `${name} has no picture. ${advice}`);
  }
}

/** Takes away, again and again, whatever nothing evolves into. What is left is on a loop, or follows one. */
export function checkLoops(entries: Entries, problems: Problems): void {
  const sources = new Map([...entries.values()].map((entry) => [entry, new Set<Entry>()]));
  for (const entry of entries.values()) for (const next of entry.evolutions ?? []) sources.get(next)?.add(entry);
  const cleared = new Set([...entries.values()].filter((entry) => sources.get(entry)?.size === 0));
  for (const entry of cleared) {
    for (const next of entry.evolutions ?? []) {
      sources.get(next)?.delete(entry);
      if (sources.get(next)?.size === 0) cleared.add(next);
    }
  }
  for (const start of entries.values()) {
    const path: Entry[] = [];
    let at: Entry | undefined = start;
    while (at && !cleared.has(at)) {
      cleared.add(at);
      path.push(at);
      [at] = sources.get(at) ?? [];
    }
    if (!at || !path.includes(at)) continue;
    const loop = path.slice(path.indexOf(at)).reverse();
    const { place } = loop.find(({ pack }) => !pack.isBundled) ?? at;
    const names = [at, ...loop].slice(0, MOST_EVOLUTIONS).map(({ name }) => name);
    problems.error(place, `The evolutions go round in a loop: ${names.join(' → ')}. Take one out of evolves_to.`);
  }
}
