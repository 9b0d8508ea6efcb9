// The frame of every /mod action: the change and its line in the log are one commit.
import type { Guest } from '../../engine/meeting.ts';
import type { ModDeed } from '../../engine/mod/deeds.ts';
import { type Moderation, noModeration } from '../../engine/mod/moderation.ts';
import type { Action } from '../../engine/powers/actions.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { moderations } from '../../store/records/mod.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Visit } from '../game.ts';
import { isRecorded, recordAction } from '../powers/action-log.ts';

export type ServerVisit = Visit & { serverId: string };

export interface Done {
  action: Action;
  /** Where the server wants it posted. */
  logChannel: string | null;
}

interface Entry {
  deed: ModDeed;
  to?: Guest;
  note?: string;
}

/** `work` may change the moderation in place, and says what it did. */
export function act(
  visit: ServerVisit,
  work: (moderation: Moderation, tx: Transaction) => Promise<Entry | Refusal>,
): Promise<Done | Refusal> {
  const { game, serverId } = visit;
  return game.store.transact(async (tx): Promise<Done | Refusal> => {
    if (await isRecorded(tx, visit, serverId)) return { refused: 'done-already' };
    const moderation = await tx.edit(moderations, serverId, noModeration);
    const formerChannel = moderation.logChannel;
    const entry = await work(moderation, tx);
    if (isRefused(entry)) return entry;
    const action = await recordAction(tx, visit, serverId, entry);
    // A channel that is switched off is told so, as its last post.
    return { action, logChannel: moderation.logChannel ?? formerChannel };
  });
}
