import { BOX_LIMIT, type Pokemon } from '../../engine/collection/pokemon.ts';
import { heldBy } from '../../engine/trainer.ts';
import { boxPages } from '../../store/records/collection.ts';
import { readInSlices } from '../slices.ts';
import type { Turn } from '../turn.ts';

/** A catch reads and writes one page, however many Pokémon the trainer has. */
const PAGE_SIZE = 50;

const pageId = ({ trainer }: Turn, page: number): string => `${trainer.id}:${page}`;

async function readPages(turn: Turn): Promise<Pokemon[][]> {
  const ids = turn.trainer.box.map((_, page) => pageId(turn, page));
  const pages = await readInSlices(ids, (some) => turn.tx.getMany(boxPages, some));
  return pages.map((page) => page ?? []);
}

export async function readBox(turn: Turn): Promise<Pokemon[]> {
  const box: Pokemon[] = [];
  for (const page of await readPages(turn)) box.push(...page);
  return box;
}

export function hasRoom({ trainer }: Turn, arrivals = 1): boolean {
  return heldBy(trainer) + arrivals <= BOX_LIMIT;
}

export async function addToBox(turn: Turn, pokemon: Pokemon): Promise<void> {
  const { box } = turn.trainer;
  const withRoom = box.findIndex((count) => count < PAGE_SIZE);
  const page = withRoom < 0 ? box.length : withRoom;
  const stored = await turn.tx.edit(boxPages, pageId(turn, page), () => []);
  box[page] = stored.push(pokemon);
}

/** The Pokémon with this id, to be changed in place. */
export async function editPokemon(turn: Turn, id: string): Promise<Pokemon | undefined> {
  for (const [page, stored] of (await readPages(turn)).entries()) {
    const pokemon = stored.find((one) => one.id === id);
    if (!pokemon) continue;
    turn.tx.set(boxPages, pageId(turn, page), stored);
    return pokemon;
  }
  return undefined;
}

export async function removeFromBox(turn: Turn, leaving: readonly Pokemon[]): Promise<void> {
  const { trainer, tx } = turn;
  const ids = new Set(leaving.map(({ id }) => id));
  for (const [page, stored] of (await readPages(turn)).entries()) {
    const staying = stored.filter(({ id }) => !ids.has(id));
    if (staying.length === stored.length) continue;
    trainer.box[page] = staying.length;
    tx.set(boxPages, pageId(turn, page), staying);
  }
  trainer.team = trainer.team.filter((id) => !ids.has(id));
}

export async function eraseBox(turn: Turn): Promise<void> {
  for (const page of turn.trainer.box.keys()) turn.tx.delete(boxPages, pageId(turn, page));
}
