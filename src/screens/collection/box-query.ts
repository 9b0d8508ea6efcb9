import { type Filter, MARKS, type Mark, SORTS } from '../../engine/collection/filter.ts';
import type { BoxQuery } from '../../game/collection/browse-box.ts';
import { plain } from '../text.ts';

export const MARK_NAMES: Record<Mark, [label: string, emoji: string]> = {
  shiny: ['Shiny', '✨'],
  favourite: ['Favourite', '⭐'],
  duplicates: ['Duplicates', '👯'],
  'can-evolve': ['Can evolve', '🧬'],
};

/** A view of the box is not worth a write, so it travels in its controls' ids. */
export function packBoxQuery({ sort, marks, species, page, type }: BoxQuery): string {
  const bits = marks.reduce((sum, mark) => sum | (1 << MARKS.indexOf(mark)), 0);
  return [SORTS.indexOf(sort), bits, species ?? '', page, type ?? ''].join('.');
}

export const packFilter = (filter: Filter): string => packBoxQuery({ ...filter, sort: 'newest', page: 0 });

export function unpackBoxQuery(argument: string): BoxQuery {
  const [sort, bits, species, page, ...type] = argument.split('.');
  return {
    sort: SORTS[Number(sort)] ?? 'newest',
    marks: MARKS.filter((_, at) => Number(bits) & (1 << at)),
    species: Number(species) || null,
    page: Number(page) || 0,
    type: type.join('.') || null,
  };
}

export function isFiltered({ species, type, marks }: Filter): boolean {
  return species !== null || type !== null || marks.length > 0;
}

export function filterWords({ type, marks }: Filter, speciesName: string | null): string {
  return [speciesName, type, ...marks.map((mark) => MARK_NAMES[mark][0])]
    .flatMap((word) => (word ? plain(word) : []))
    .join(' · ');
}

/** The filter that a choice in the filter menu makes. A newly ticked type replaces the one before. */
export function filterFromMenu(before: Filter, values: readonly string[]): Filter {
  const types = values.filter((value) => value.startsWith('type:')).map((value) => value.slice('type:'.length));
  return {
    species: values.includes('species') ? before.species : null,
    type: types.find((type) => type !== before.type) ?? types[0] ?? null,
    marks: MARKS.filter((mark) => values.includes(mark)),
  };
}
