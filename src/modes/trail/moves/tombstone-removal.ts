import type { Guest } from '../../../engine/meeting.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import type { Game } from '../../../game/game.ts';
import { act, type Done, type ServerVisit } from '../../../game/mod/act.ts';
import { type Page, pageOf } from '../../../game/paging.ts';
import { asShownHere } from '../../../game/policy/censor.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { trainers } from '../../../store/records/trainer.ts';
import type { Transaction } from '../../../store/transaction.ts';
import { graveyards, type Tombstone, traces } from '../records.ts';

const PER_PAGE = 3;

/** Newest first, as the server's players see them. */
async function stonesOf(visit: ServerVisit): Promise<Tombstone[]> {
  const stones = await visit.game.store.peekReadable(graveyards, [visit.serverId]);
  return asShownHere(visit, stones.flat().reverse(), []);
}

export async function listTombstones(visit: ServerVisit, page: number): Promise<Page<Tombstone>> {
  return pageOf(await stonesOf(visit), page, PER_PAGE);
}

export async function findTombstone(visit: ServerVisit, id: string): Promise<Tombstone | Refusal> {
  const stones = await stonesOf(visit);
  return stones.find((stone) => stone.id === id) ?? { refused: 'tombstone-removed' };
}

/** For a trainer who has no tombstone left in this server: their record stops pointing to it. */
export async function forgetGraveyard(tx: Transaction, serverId: string, trainerId: string): Promise<void> {
  const own = await tx.edit(traces, trainerId);
  if (own) own.graveyards = own.graveyards.filter((id) => id !== serverId);
}

async function ownerOf(game: Game, tx: Transaction, { trainerId, name }: Tombstone): Promise<Guest> {
  const trainer = await unlessUnreadable(game, tx.get(trainers, trainerId));
  return trainer ?? { id: trainerId, name: name ?? trainerId };
}

export function removeTombstone(visit: ServerVisit, id: string): Promise<Done | Refusal> {
  const { game, serverId } = visit;
  return act(visit, async (_, tx) => {
    const stones = (await tx.get(graveyards, serverId)) ?? [];
    const stone = stones.find((one) => one.id === id);
    if (!stone) return { refused: 'tombstone-removed' };
    const others = stones.filter((one) => one !== stone);
    tx.set(graveyards, serverId, others);
    const hasAnother = others.some(({ trainerId }) => trainerId === stone.trainerId);
    if (!hasAnother) await forgetGraveyard(tx, serverId, stone.trainerId);
    return { deed: { kind: 'removed-tombstone' }, to: await ownerOf(game, tx, stone) };
  });
}
