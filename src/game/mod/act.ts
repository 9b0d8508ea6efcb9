// The frame of every /mod action: the change and its line in the log are one commit.
import type { Guest } from '../../engine/meeting.ts';
import { MEMBER_MARKS, type Moderation, noModeration } from '../../engine/moderation.ts';
import type { LoggedAction } from '../../engine/powers/actions.ts';
import type { ModDeed } from '../../engine/powers/mod-deeds.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { isSalvaged } from '../../store/record-kind.ts';
import { moderations } from '../../store/records/policy.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Visit } from '../game.ts';
import { addLoggedMarks, readModeration } from '../policy/moderation.ts';
import { isRecorded, recordAction } from '../powers/action-log.ts';

export type ServerVisit = Visit & { serverId: string };

export interface Done {
  action: LoggedAction;
  /** Where the server wants it posted. */
  logChannel: string | null;
}

interface Entry {
  deed: ModDeed;
  to?: Guest;
  note?: string;
}

/** Tells a manager that the server's moderation needs mending, if it does. */
export async function checkModeration({ game, serverId }: ServerVisit): Promise<Refusal | undefined> {
  const moderation = await readModeration(game, serverId);
  if (!isSalvaged(moderation)) return undefined;
  const members = new Set(MEMBER_MARKS.flatMap((mark) => moderation[mark])).size;
  const { words, filterIsLost = false } = moderation;
  return { refused: 'moderation-unreadable', members, words: words.length, filterIsLost };
}

/** Saves the marks and words that were recovered as the server's moderation. */
export function mendModeration(visit: ServerVisit): Promise<Done | Refusal> {
  const { game, serverId } = visit;
  return game.store.transact(async (tx): Promise<Done | Refusal> => {
    const moderation = await tx.get(moderations, serverId);
    if (!moderation || !isSalvaged(moderation)) return { refused: 'done-already' };
    await addLoggedMarks(game, serverId, moderation);
    delete moderation.filterIsLost;
    tx.set(moderations, serverId, moderation);
    const action = await recordAction(tx, visit, serverId, { deed: { kind: 'mended-moderation' } });
    return { action, logChannel: moderation.logChannel };
  });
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
    const damage = isSalvaged(moderation) && (await checkModeration(visit));
    if (damage) return damage;
    const formerChannel = moderation.logChannel;
    const entry = await work(moderation, tx);
    if (isRefused(entry)) return entry;
    const action = await recordAction(tx, visit, serverId, entry);
    // A channel that is switched off is told so, as its last post.
    return { action, logChannel: moderation.logChannel ?? formerChannel };
  });
}
