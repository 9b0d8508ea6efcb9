// Reads and writes the pages of a box. A large box is kept parsed in memory, and only what changed is read again.
//
// Each group of a large box's pages has a revision in the store, which every write to that group replaces with a new
// id in the same commit. A page in memory is used only while the stored revision is the one that it was read under, so
// writes by another process, a deleted account and a restored database are all noticed.

import { LRUCache } from 'lru-cache';
import { kept } from '../../engine/groups.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { boxPages, boxRevisions, boxSummaries } from '../../store/records/collection.ts';
import type { Store } from '../../store/store.ts';
import type { Transaction } from '../../store/transaction.ts';
import { readInSlices } from '../slices.ts';
import type { Turn } from '../turn.ts';

/** A catch reads and writes one page, however many Pokémon the trainer has. */
export const PAGE_SIZE = 50;
const PAGES_PER_GROUP = 10;
/** Three full boxes, with room for their pages. */
const MOST_POKEMON_CACHED = 155_000;

/** Moves share these, so a page is replaced and never changed, and its Pokémon are frozen. */
export type BoxPage = readonly Pokemon[];

interface CachedBox {
  revisions: readonly string[];
  pages: readonly BoxPage[];
}

const caches = new WeakMap<Store, LRUCache<string, CachedBox>>();
/** Moves that have written to a box. What they read afterwards may never be committed, so it is not cached. */
const writers = new WeakSet<Transaction>();

/** The boxes read from this game's store, by trainer. */
function cacheOf({ game }: Turn): LRUCache<string, CachedBox> {
  const sizeCalculation = ({ pages }: CachedBox): number => pages.reduce((size, page) => size + page.length + 1, 0);
  return kept(caches, game.store, () => new LRUCache({ maxSize: MOST_POKEMON_CACHED, sizeCalculation }));
}

const pageId = ({ trainer }: Turn, page: number): string => `${trainer.id}:${page}`;
const groupOf = (page: number): number => Math.floor(page / PAGES_PER_GROUP);

/** A smaller box is cheap to read whole, so it has no revisions. A box never loses pages, so it stays large. */
const isLarge = ({ trainer }: Turn): boolean => trainer.box.length > PAGES_PER_GROUP;

/** A revision for each group. Groups that have none yet are given one, which is saved with this move. */
async function readRevisions(turn: Turn): Promise<string[]> {
  const { game, tx, trainer } = turn;
  const stored = (await tx.get(boxRevisions, trainer.id)) ?? [];
  const groups = Math.ceil(trainer.box.length / PAGES_PER_GROUP);
  if (stored.length >= groups) return stored;
  const revisions = Array.from({ length: groups }, (_, group) => stored[group] ?? game.newId());
  tx.set(boxRevisions, trainer.id, revisions);
  return revisions;
}

/** These pages, by number, from the store and never from memory. */
export async function readStoredPages(turn: Turn, pages: readonly number[]): Promise<Map<number, BoxPage>> {
  const ids = pages.map((page) => pageId(turn, page));
  const stored = await readInSlices(ids, (some) => turn.tx.getMany(boxPages, some));
  return new Map(pages.map((page, at) => [page, (stored[at] ?? []).map((one) => Object.freeze(one))]));
}

/** Takes each page from `known` where it is there, and otherwise from the store. Empty pages are not read. */
async function completePages(turn: Turn, known: readonly (BoxPage | undefined)[]): Promise<BoxPage[]> {
  const { box } = turn.trainer;
  const pages = box.map((_, page) => known[page] ?? []);
  const missing = [...box.keys()].filter((page) => pages[page]?.length !== box[page]);
  for (const [page, stored] of await readStoredPages(turn, missing)) pages[page] = stored;
  return pages;
}

export async function readPages(turn: Turn): Promise<readonly BoxPage[]> {
  if (!isLarge(turn)) return completePages(turn, []);
  const revisions = await readRevisions(turn);
  const cache = cacheOf(turn);
  const cached = cache.get(turn.trainer.id);
  const isCurrent = (page: number): boolean => cached?.revisions[groupOf(page)] === revisions[groupOf(page)];
  const current = cached?.pages.map((pokemon, page) => (isCurrent(page) ? pokemon : undefined));
  const pages = await completePages(turn, current ?? []);
  // Until the store has checked this run, its pages may be older than its revisions.
  if (!writers.has(turn.tx)) turn.onceSaved(() => cache.set(turn.trainer.id, { revisions, pages }));
  return pages;
}

/** Replaces one page with what `change` makes of it. The stored page is read for this, never the one in memory. */
export async function changePage(turn: Turn, page: number, change: (stored: BoxPage) => Pokemon[]): Promise<BoxPage> {
  const { game, tx, trainer } = turn;
  const stored = await tx.get(boxPages, pageId(turn, page));
  const changed = change(stored ?? []);
  tx.set(boxPages, pageId(turn, page), changed);
  trainer.box[page] = changed.length;
  writers.add(tx);
  if (!isLarge(turn)) return changed;
  const revisions = await readRevisions(turn);
  tx.set(boxRevisions, trainer.id, revisions.with(groupOf(page), game.newId()));
  return changed;
}

export function eraseBox(turn: Turn): void {
  const { tx, trainer } = turn;
  for (const page of trainer.box.keys()) tx.delete(boxPages, pageId(turn, page));
  tx.delete(boxRevisions, trainer.id);
  tx.delete(boxSummaries, trainer.id);
  writers.add(tx);
  cacheOf(turn).delete(trainer.id);
}
