export interface Paged<T> {
  shown: T[];
  page: number;
  pages: number;
}

/** `wanted` counts from 0. A page that does not exist gives the nearest one. */
export function pageOf<T>(all: readonly T[], size: number, wanted: number): Paged<T> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.max(0, Math.min(Math.trunc(wanted) || 0, pages - 1));
  return { shown: all.slice(page * size, (page + 1) * size), page, pages };
}
