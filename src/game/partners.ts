import { isDeepStrictEqual } from 'node:util';
import { DAY } from '../engine/calendar.ts';
import { type Guest, pairOf } from '../engine/meeting.ts';
import type { Refusal } from '../engine/refusal.ts';
import { newTrainer } from '../engine/trainer.ts';
import { duels } from '../store/records/duel.ts';
import { trades } from '../store/records/trade.ts';
import { trainers } from '../store/records/trainer.ts';
import type { Visit } from './game.ts';
import type { Turn } from './turn.ts';
import { unlessUnreadable } from './unreadable.ts';

/** How long two trainers' last trade and duel are kept, and so how long a rematch earns less. */
export const MEMORY = 7 * DAY;

export interface Invitee extends Guest {
  bot: boolean;
}

export function cannotInvite({ user, inCompany, forcedPrivate }: Visit, invitee: Invitee): Refusal | undefined {
  if (invitee.id === user.id) return { refused: 'with-yourself' };
  if (invitee.bot) return { refused: 'with-a-bot' };
  if (!inCompany) return { refused: 'needs-company' };
  if (forcedPrivate) return { refused: 'forced-private' };
  return undefined;
}

/** Erases the trade and the duel between this trainer and another. */
export async function partWith({ game, tx, trainer }: Turn, otherId: string): Promise<void> {
  tx.delete(trades, pairOf(trainer.id, otherId));
  tx.delete(duels, pairOf(trainer.id, otherId));
  delete trainer.partners[otherId];
  const other = await unlessUnreadable(game, tx.edit(trainers, otherId));
  delete other?.partners[trainer.id];
  // Somebody who was only ever invited is forgotten with the invitation.
  if (other && isDeepStrictEqual(other, newTrainer(other.id, other.name))) tx.delete(trainers, otherId);
}

/** Notes in both trainers that they have met, which is how an export or a deletion finds what lies between them. */
export async function meet(turn: Turn, other: Turn): Promise<void> {
  turn.trainer.partners[other.trainer.id] = turn.now;
  other.trainer.partners[turn.trainer.id] = turn.now;
  for (const [id, metAt] of Object.entries(turn.trainer.partners))
    if (turn.now - metAt > MEMORY) await partWith(turn, id);
}

/** The ids under which this trainer's trades and duels are filed. */
export function pairsOf({ trainer }: Turn): string[] {
  return Object.keys(trainer.partners).map((otherId) => pairOf(trainer.id, otherId));
}
