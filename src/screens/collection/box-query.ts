// A view of the box is not worth a write, so it travels in its controls' ids.

import { type Filter, MARKS, type Mark, SORTS } from '../../engine/collection/filter.ts';
import { parseId } from '../../engine/species.ts';
import type { BoxQuery } from '../../game/collection/browse-box.ts';

const bitOf = (mark: Mark): number => 1 << MARKS.indexOf(mark);

/** Gives `sort.marks.species.page.type`, with a bit for each mark. Posted buttons depend on this format. */
export function packBoxQuery({ sort, marks, species, page, type }: BoxQuery): string {
  const bits = marks.reduce((sum, mark) => sum | bitOf(mark), 0);
  return [SORTS.indexOf(sort), bits, species ?? '', page, type ?? ''].join('.');
}

export const packFilter = (filter: Filter): string => packBoxQuery({ ...filter, sort: 'newest', page: 0 });

/** A part that is missing takes its default, so empty text is the first page of the whole box. */
export function unpackBoxQuery(argument: string): BoxQuery {
  const [sort, bits, species, page, ...type] = argument.split('.');
  return {
    sort: SORTS[Number(sort)] ?? 'newest',
    marks: MARKS.filter((mark) => Number(bits) & bitOf(mark)),
    species: parseId(species ?? '') || null,
    page: Number(page) || 0,
    type: type.join('.') || null,
  };
}

export function isFiltered({ species, type, marks }: Filter): boolean {
  return species !== null || type !== null || marks.length > 0;
}
