import { entriesIn, lineOf, NUMBERS_PER_PAGE } from '../../engine/collection/dex-summary.ts';
import { type DexBrief, type DexEntry, firstSight } from '../../engine/collection/pokedex.ts';
import { kept } from '../../engine/groups.ts';
import { type SpeciesRef, speciesOf } from '../../engine/species.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { dexPages } from '../../store/records/collection.ts';
import type { Game } from '../game.ts';
import type { Turn } from '../turn.ts';

/** The pages that have no line while a move runs, since it may yet change them. It writes their lines as it ends. */
const openPages = new WeakMap<Trainer, Map<number, DexEntry[]>>();

const pageOf = (number: number): number => Math.floor(number / NUMBERS_PER_PAGE);
const pageId = ({ trainer }: Turn, page: number): string => `${trainer.id}:${page}`;

function readPages(turn: Turn, pages: readonly number[]): Promise<(DexEntry[] | undefined)[]> {
  const ids = pages.map((page) => pageId(turn, page));
  return turn.tx.getMany(dexPages, ids);
}

/** Every species that the trainer has seen, in order of number. */
export async function readDex(turn: Turn): Promise<DexEntry[]> {
  const pages = await readPages(turn, turn.trainer.dexPages);
  // On a full Pokédex, placing each entry at its number is many times quicker than sorting them.
  const byNumber: Record<number, DexEntry> = {};
  for (const page of pages) for (const entry of page ?? []) byNumber[entry.number] = entry;
  return Object.values(byNumber);
}

function noteOpen({ trainer }: Turn, page: number, entries: DexEntry[]): void {
  delete trainer.dexLines?.[page];
  const open = kept(openPages, trainer, () => new Map());
  open.set(page, entries);
}

/** The only writer of a trainer's `dexLines`. A change made outside `play` leaves its page without a line. */
export function watchDex({ trainer }: Turn): () => Promise<void> {
  return async () => {
    for (const [page, entries] of openPages.get(trainer) ?? []) {
      trainer.dexLines ??= {};
      trainer.dexLines[page] = lineOf(entries);
    }
    openPages.delete(trainer);
  };
}

/** {@link readDex} in brief, from the trainer's own record. It reads only the pages that have no line. */
export async function readDexSummary(turn: Turn): Promise<DexBrief[]> {
  const { trainer } = turn;
  const lines = { ...trainer.dexLines };
  const lacking = trainer.dexPages.filter((page) => !lines[page]);
  const stored = await readPages(turn, lacking);
  for (const [at, page] of lacking.entries()) {
    const entries = stored[at] ?? [];
    noteOpen(turn, page, entries);
    lines[page] = lineOf(entries);
  }
  return ([] as DexBrief[]).concat(...Object.entries(lines).map(([page, line]) => entriesIn(Number(page), line)));
}

export async function readEntry(turn: Turn, number: number): Promise<DexEntry | undefined> {
  if (!turn.trainer.dexPages.includes(pageOf(number))) return undefined;
  const entries = await turn.tx.get(dexPages, pageId(turn, pageOf(number)));
  return entries?.find((entry) => entry.number === number);
}

/** For a look from outside the trainer's moves. It takes no lock. */
export async function peekEntry({ store }: Game, trainerId: string, number: number): Promise<DexEntry | undefined> {
  const entries = await store.peek(dexPages, `${trainerId}:${pageOf(number)}`);
  return entries?.find((entry) => entry.number === number);
}

/** The species' entry, to be changed in place. If it has none yet, this is the trainer's first sight of it. */
export async function editEntry(turn: Turn, species: SpeciesRef): Promise<DexEntry> {
  const { trainer, tx } = turn;
  const page = pageOf(species.number);
  if (!trainer.dexPages.includes(page)) trainer.dexPages.push(page);
  const entries = await tx.edit(dexPages, pageId(turn, page), () => []);
  noteOpen(turn, page, entries);
  let entry = entries.find(({ number }) => number === species.number);
  if (!entry) {
    entry = firstSight(trainer, species);
    entries.push(entry);
  }
  entry.name = speciesOf(turn.game.catalog, entry).name;
  return entry;
}

/** Returns how many of that candy the trainer then has. */
export async function addCandy(turn: Turn, species: SpeciesRef, amount: number): Promise<number> {
  const entry = await editEntry(turn, species);
  entry.candies += amount;
  return entry.candies;
}

export function eraseDex(turn: Turn): void {
  for (const page of turn.trainer.dexPages) turn.tx.delete(dexPages, pageId(turn, page));
}
