import { shuffled } from '../../../engine/dice.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import type { Turn } from '../../../game/turn.ts';
import { unlessDefault } from '../migrations.ts';
import { graveyards, type Tombstone, traces } from '../records.ts';
import type { Expedition } from '../rules/expedition.ts';
import { progressAt, SHORTEST_ROUTE } from '../rules/map.ts';
import { editTraces } from './riders.ts';

export const MOST_TOMBSTONES = 20;
const MOST_PASSED = 3;

/** The tombstones of those who may play here. */
async function readStones(turn: Turn, graveyard: string | null): Promise<Tombstone[]> {
  if (!graveyard) return [];
  const stones = (await turn.tx.get(graveyards, graveyard)) ?? [];
  return stones.filter(({ trainerId }) => mayPlay(turn, trainerId));
}

/** Picks the tombstones that a departing party will pass. */
export async function chooseGraves(turn: Turn, expedition: Expedition, graveyard: string): Promise<void> {
  const stones = shuffled(expedition.dice, await readStones(turn, graveyard)).slice(0, MOST_PASSED);
  expedition.graveyard = graveyard;
  expedition.graves = stones.map(({ id, progress }) => ({ id, progress, cell: null }));
}

export async function tombstonePassed(turn: Turn, { news, graveyard }: Expedition): Promise<Tombstone | undefined> {
  const grave = news.find((item) => item.kind === 'grave');
  return grave && (await readStones(turn, graveyard)).find(({ id }) => id === grave.id);
}

export async function bury(turn: Turn, { id, graveyard, vehicle }: Expedition): Promise<void> {
  const { tx, trainer } = turn;
  if (!graveyard) return;
  const stones = await tx.edit(graveyards, graveyard, () => []);
  const progress = Math.min(progressAt(vehicle.cell), SHORTEST_ROUTE - 1);
  const name = unlessDefault(vehicle.party[0]?.name ?? trainer.name);
  stones.push({ id, trainerId: trainer.id, name, epitaph: null, progress });
  stones.splice(0, stones.length - MOST_TOMBSTONES);
  const own = await editTraces(turn);
  if (!own.graveyards.includes(graveyard)) own.graveyards.push(graveyard);
}

/** This trainer's tombstone for one of their expeditions, ready to be changed. It may have given way to newer ones. */
export async function editTombstone({ tx, trainer }: Turn, expeditionId: string): Promise<Tombstone | undefined> {
  const own = await tx.get(traces, trainer.id);
  for (const graveyard of own?.graveyards ?? []) {
    const stones = await tx.edit(graveyards, graveyard);
    const stone = stones?.find(({ id, trainerId }) => id === expeditionId && trainerId === trainer.id);
    if (stone) return stone;
  }
  return undefined;
}
