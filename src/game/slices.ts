// Long work is done in slices, and everyone else's moves are let through between them.
import { setImmediate } from 'node:timers/promises';
import type { Thinking } from '../engine/thinking.ts';

const PAGES_PER_SLICE = 40;

/** Runs the solver. Never call it while holding a lock. */
export async function think<T>(thinking: Thinking<T>): Promise<T> {
  let slice = thinking.next();
  while (!slice.done) {
    await setImmediate();
    slice = thinking.next();
  }
  return slice.value;
}

/** Reads pages of records, however many, into one list. Cached ones would otherwise all be parsed without a pause. */
export async function readInSlices<Page>(
  ids: readonly string[],
  read: (ids: string[]) => Promise<Page[]>,
): Promise<Page[]> {
  const pages: Page[] = [];
  for (let first = 0; first < ids.length; first += PAGES_PER_SLICE) {
    if (first > 0) await setImmediate();
    pages.push(...(await read(ids.slice(first, first + PAGES_PER_SLICE))));
  }
  return pages;
}
