// A page of the Pokédex as one short line of text, which says only what is caught and how much candy it has.
import type { DexBrief } from './pokedex.ts';

export const NUMBERS_PER_PAGE = 25;
const RADIX = 36;

/** A cell for each number: its candy in base 36, with `?` after it if it was only seen. It is empty if never seen. */
export function lineOf(entries: readonly DexBrief[]): string {
  const cells: string[] = [];
  for (const { number, caught, candies } of entries) {
    cells[number % NUMBERS_PER_PAGE] = candies.toString(RADIX) + (caught ? '' : '?');
  }
  return cells.join(',');
}

/** The entries have no names. */
export function entriesIn(page: number, line: string): DexBrief[] {
  const entries: DexBrief[] = [];
  line.split(',').forEach((cell, at) => {
    if (cell === '') return;
    const number = page * NUMBERS_PER_PAGE + at;
    entries.push({ number, name: '', caught: !cell.endsWith('?'), candies: Number.parseInt(cell, RADIX) });
  });
  return entries;
}
