export interface Page<T> {
  items: T[];
  /** From 0. */
  page: number;
  pages: number;
  total: number;
}

/** A page past either end gives the nearest one, since a list can shrink under its buttons. */
export function nearestPage(wanted: number, size: number, total: number): Omit<Page<unknown>, 'items'> {
  const pages = Math.max(1, Math.ceil(total / size));
  return { page: Math.min(pages - 1, Math.max(0, Math.trunc(wanted) || 0)), pages, total };
}

export function pageOf<T>(all: readonly T[], wanted: number, size: number): Page<T> {
  const place = nearestPage(wanted, size, all.length);
  return { ...place, items: all.slice(place.page * size, (place.page + 1) * size) };
}

export function mapPage<T, Shown>(page: Page<T>, show: (item: T) => Shown): Page<Shown> {
  return { ...page, items: page.items.map((item) => show(item)) };
}
