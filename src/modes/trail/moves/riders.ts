import type { Game } from '../../../game/game.ts';
import type { Turn } from '../../../game/turn.ts';
import { editToForget } from '../../../game/unreadable.ts';
import type { Transaction } from '../../../store/transaction.ts';
import { expeditions, type Traces, traces } from '../records.ts';
import type { Expedition } from '../rules/expedition.ts';
import { dropRider } from '../rules/muster.ts';
import { themeOf } from '../themes.ts';

/** Keeps a rider's record, and the work of deleting their account, small. */
const MOST_RIDES = 25;

export function editTraces({ tx, trainer }: Turn): Promise<Traces> {
  return tx.edit(traces, trainer.id, () => ({ graveyards: [], leaders: [] }));
}

/** Takes a rider's id and name out of a leader's party. */
export async function unseat(game: Game, tx: Transaction, leaderId: string, riderId: string): Promise<void> {
  const expedition = await editToForget({ game, tx }, expeditions, leaderId, riderId);
  if (expedition) dropRider(expedition, themeOf(game, expedition.theme), riderId);
}

export async function noteRide(turn: Turn, leaderId: string): Promise<void> {
  const own = await editTraces(turn);
  own.leaders = [...own.leaders.filter((id) => id !== leaderId), leaderId];
  const tooOld = own.leaders.slice(0, -MOST_RIDES);
  own.leaders = own.leaders.slice(-MOST_RIDES);
  for (const oldest of tooOld) await unseat(turn.game, turn.tx, oldest, turn.trainer.id);
}

export async function forgetRide({ game, tx }: Turn, riderId: string, leaderId: string): Promise<void> {
  const own = await editToForget({ game, tx }, traces, riderId, leaderId);
  if (own) own.leaders = own.leaders.filter((id) => id !== leaderId);
}

/** For an expedition that is about to be replaced or deleted: its riders' records stop pointing to its leader. */
export async function disband(turn: Turn, { vehicle }: Expedition): Promise<void> {
  for (const { riderId } of vehicle.party) if (riderId) await forgetRide(turn, riderId, turn.trainer.id);
}
