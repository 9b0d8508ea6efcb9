// Takes trainers off one server's boards, and puts them back, in a move that is not their own.
import { ENGLISH } from '../../content/languages.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Transaction } from '../../store/transaction.ts';
import { joinBoards, leaveServer } from '../boards/standings.ts';
import type { Game } from '../game.ts';
import { loneTurn, type Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';

/** Undefined for somebody who has no readable save. */
async function turnOf(game: Game, tx: Transaction, trainerId: string): Promise<Turn | undefined> {
  const trainer = await unlessUnreadable(game, tx.edit(trainers, trainerId));
  if (!trainer) return undefined;
  return loneTurn(game, tx, trainer, ENGLISH);
}

export async function takeOffBoards(game: Game, tx: Transaction, serverId: string, trainerId: string): Promise<void> {
  const turn = await turnOf(game, tx, trainerId);
  if (turn) await leaveServer(turn, serverId);
}

export async function putOnBoards(game: Game, tx: Transaction, serverId: string, trainerId: string): Promise<void> {
  const turn = await turnOf(game, tx, trainerId);
  if (turn) await joinBoards(turn, serverId, async () => true);
}
