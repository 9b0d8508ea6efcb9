import { shuffled } from '../../engine/dice.ts';
import { oneLine } from '../../engine/player-text.ts';
import type { Expedition } from '../../engine/trail/expedition.ts';
import { progressAt, SHORTEST_ROUTE } from '../../engine/trail/map.ts';
import type { TrailRefusal } from '../../engine/trail/refusals.ts';
import { isLost } from '../../engine/trail/score.ts';
import { graveyards, type Tombstone } from '../../store/records/trail.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { editTraces } from './riders.ts';

export const EPITAPH_LENGTH = 80;
export const MOST_TOMBSTONES = 20;
const MOST_PASSED = 3;

async function readStones({ game, tx }: Turn, graveyard: string | null): Promise<Tombstone[]> {
  return (graveyard && (await unlessUnreadable(game, tx.get(graveyards, graveyard)))) || [];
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
  const { game, tx, trainer } = turn;
  const stones =
    graveyard &&
    (await unlessUnreadable(
      game,
      tx.edit(graveyards, graveyard, () => []),
    ));
  if (!stones) return;
  const progress = Math.min(progressAt(vehicle.cell), SHORTEST_ROUTE - 1);
  stones.push({ id, trainerId: trainer.id, name: vehicle.party[0]?.name ?? trainer.name, epitaph: null, progress });
  stones.splice(0, stones.length - MOST_TOMBSTONES);
  const left = await editTraces(turn);
  if (!left.graveyards.includes(graveyard)) left.graveyards.push(graveyard);
}

/** A blank puts back the theme's own epitaph. */
export async function engrave(turn: Turn, expedition: Expedition, typed: string): Promise<TrailRefusal | undefined> {
  const { id, ending, graveyard } = expedition;
  const epitaph = oneLine(typed) || null;
  if (!ending || !graveyard || !isLost(expedition)) return { refused: 'not-now' };
  if (epitaph && epitaph.length > EPITAPH_LENGTH) return { refused: 'text-too-long', most: EPITAPH_LENGTH };
  ending.epitaph = epitaph;
  const stone = (await unlessUnreadable(turn.game, turn.tx.edit(graveyards, graveyard)))?.find((one) => one.id === id);
  if (stone) stone.epitaph = epitaph;
  expedition.step++;
  return undefined;
}
