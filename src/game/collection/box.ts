import { BOX_LIMIT, type Pokemon } from '../../engine/pokemon.ts';
import { heldBy } from '../../engine/trainer.ts';
import type { Turn } from '../turn.ts';
import { type BoxPage, changePage, PAGE_SIZE, readPages } from './box-pages.ts';
import { summariseAnew } from './box-summary.ts';

/** The list is the caller's own. The Pokémon in it are frozen: change one with {@link replaceInBox}. */
export async function readBox(turn: Turn): Promise<Pokemon[]> {
  const pages = await readPages(turn);
  // On a full box, `flat` is many times slower than this.
  return ([] as Pokemon[]).concat(...pages);
}

export async function findInBox(turn: Turn, id: string): Promise<Pokemon | undefined> {
  const box = await readBox(turn);
  return box.find((pokemon) => pokemon.id === id);
}

export function hasRoom({ trainer }: Turn, arrivals = 1): boolean {
  return heldBy(trainer) + arrivals <= BOX_LIMIT;
}

export function addToBox(turn: Turn, pokemon: Pokemon): Promise<void> {
  return addManyToBox(turn, [pokemon]);
}

/** Fills the pages that have room, and then new ones. Each page is written once. */
export async function addManyToBox(turn: Turn, arrivals: readonly Pokemon[]): Promise<void> {
  const { box } = turn.trainer;
  let placed = 0;
  for (let page = 0; placed < arrivals.length; page++) {
    const room = PAGE_SIZE - (box[page] ?? 0);
    if (room <= 0) continue;
    const joining = arrivals.slice(placed, placed + room);
    await changePage(turn, page, (stored) => [...stored, ...joining]);
    placed += joining.length;
  }
}

/** Every change but an arrival goes through here, so the summary cannot miss one. */
async function changePagesHolding(
  turn: Turn,
  ids: ReadonlySet<string>,
  change: (page: BoxPage) => Pokemon[],
): Promise<void> {
  const pages = [...(await readPages(turn))];
  const holding = [...pages.entries()].filter(([, all]) => all.some(({ id }) => ids.has(id)));
  for (const [page] of holding) pages[page] = await changePage(turn, page, change);
  if (holding.length > 0) summariseAnew(turn, pages);
}

/** Each of these takes the place of the Pokémon with its id. */
export async function replaceInBox(turn: Turn, changed: readonly Pokemon[]): Promise<void> {
  const byId = new Map(changed.map((pokemon) => [pokemon.id, pokemon]));
  await changePagesHolding(turn, new Set(byId.keys()), (page) => page.map((one) => byId.get(one.id) ?? one));
}

export async function removeFromBox(turn: Turn, leaving: readonly Pokemon[]): Promise<void> {
  const { trainer } = turn;
  const ids = new Set(leaving.map(({ id }) => id));
  await changePagesHolding(turn, ids, (page) => page.filter(({ id }) => !ids.has(id)));
  trainer.team = trainer.team.filter((id) => !ids.has(id));
}
