// A trainer's partners are those whom they lately traded or duelled with, or offered to.

import { isDeepStrictEqual } from 'node:util';
import { DAY, pastTime } from '../../engine/calendar.ts';
import { type Guest, pairOf } from '../../engine/meeting.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { newTrainer } from '../../engine/trainer.ts';
import { kindsOf } from '../../store/kinds.ts';
import { wallets } from '../../store/records/coins.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Visit } from '../game.ts';
import { cannotPlayWith } from '../policy/gate.ts';
import type { Turn } from '../turn.ts';
import { editToForget, orUnreadable } from '../unreadable.ts';

/** How long two trainers' last trade and duel are kept, and so how long a rematch earns less. */
export const MEMORY = 7 * DAY;

/** Past this many partners, those from over a day ago are forgotten early. More than this within a day are refused. */
export const MOST_PARTNERS = 250;

/** Parting changes three records, so one move parts with only so many. */
export const PARTINGS_PER_MOVE = 25;

export interface Invitee extends Guest {
  bot: boolean;
}

export function cannotInvite(visit: Visit, invitee: Invitee): Refusal | undefined {
  const { user, inCompany, forcedPrivate } = visit;
  if (invitee.id === user.id) return { refused: 'with-yourself' };
  if (invitee.bot) return { refused: 'with-a-bot' };
  if (!inCompany) return { refused: 'needs-company' };
  if (forcedPrivate) return { refused: 'forced-private' };
  return cannotPlayWith(visit, invitee);
}

/** Erases the records that this trainer shares with another. */
export async function partWith({ game, tx, trainer }: Turn, otherId: string): Promise<void> {
  for (const kind of kindsOf(game.areas, 'pair')) tx.delete(kind, pairOf(trainer.id, otherId));
  delete trainer.partners[otherId];
  const other = await editToForget({ game, tx }, trainers, otherId, trainer.id);
  if (!other) return;
  delete other.partners[trainer.id];
  // Somebody who was only ever invited is forgotten with the invitation.
  if (!isDeepStrictEqual(other, newTrainer(other.id, other.name))) return;
  const wasGivenCoins = (await orUnreadable(game, tx.get(wallets, otherId))) !== undefined;
  if (!wasGivenCoins) tx.delete(trainers, otherId);
}

/** Settles what lies between a trainer and one partner, such as a duel under way, before it is erased. */
type BeforeParting = (turn: Turn, pair: string) => Promise<unknown>;

/** One step of a deletion. It leaves one move's worth of partners for the last step, and says whether more remain. */
export async function partWithSome(turn: Turn, beforeParting: BeforeParting): Promise<boolean> {
  const surplus = Object.keys(turn.trainer.partners).slice(PARTINGS_PER_MOVE);
  for (const id of surplus.slice(0, PARTINGS_PER_MOVE)) {
    await beforeParting(turn, pairOf(turn.trainer.id, id));
    await partWith(turn, id);
  }
  return surplus.length > PARTINGS_PER_MOVE;
}

async function forgetOldPartners(turn: Turn): Promise<void> {
  const { trainer, now } = turn;
  const partners = Object.entries(trainer.partners);
  for (const [id, metAt] of partners) trainer.partners[id] = pastTime(metAt, now);

  const keptFor = partners.length > MOST_PARTNERS ? DAY : MEMORY;
  const oldestFirst = partners.filter(([, metAt]) => now - metAt > keptFor).sort(([, a], [, b]) => a - b);
  for (const [id] of oldestFirst.slice(0, PARTINGS_PER_MOVE)) await partWith(turn, id);
}

function hasTooManyPartners({ trainer, now }: Turn): boolean {
  return Object.values(trainer.partners).filter((metAt) => now - metAt <= DAY).length > MOST_PARTNERS;
}

/**
 * Notes in both trainers that they have met, which is how an export or a deletion finds what lies between them. A move
 * that makes an invitation must return the refusal, if there is one.
 */
export async function meet(turn: Turn, other: Turn): Promise<Refusal | undefined> {
  const metBefore = Object.hasOwn(turn.trainer.partners, other.trainer.id);
  turn.trainer.partners[other.trainer.id] = turn.now;
  other.trainer.partners[turn.trainer.id] = turn.now;
  await forgetOldPartners(turn);
  await forgetOldPartners(other);
  if (metBefore) return undefined;

  const crowded = [turn, other].find(hasTooManyPartners);
  return crowded && { refused: 'too-many-partners', name: crowded.trainer.name, most: MOST_PARTNERS };
}

/** The ids under which this trainer's trades and duels are filed. */
export function pairsOf({ trainer }: Turn): string[] {
  return Object.keys(trainer.partners).map((otherId) => pairOf(trainer.id, otherId));
}
