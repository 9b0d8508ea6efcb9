// For records that several trainers depend on. One that cannot be read is logged once, and everybody plays on.

import { LRUCache } from 'lru-cache';
import { kept } from '../engine/groups.ts';
import type { Log } from '../log.ts';
import { type DamageListener, keyOf, type RecordKind, UnreadableRecord } from '../store/record-kind.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Game } from './game.ts';

export const UNREADABLE = Symbol('a record that is stored but cannot be read');

/** The keys that each log has been told of. */
const loggedIn = new WeakMap<Log, LRUCache<string, true>>();

/** Logs each unreadable record once, however often it is read and by whichever listener. */
export function logDamageOnce(log: Log): DamageListener {
  const logged = kept(loggedIn, log, () => new LRUCache({ max: 10_000 }));
  return (error) => {
    if (!logged.has(error.key)) log.error({ err: error }, `A record cannot be read. ${error.remedy}`);
    logged.set(error.key, true);
  };
}

/** Tells an unreadable record from a missing one. Any other failure is thrown. */
export async function orUnreadable<T>(game: Game, reading: Promise<T>): Promise<T | typeof UNREADABLE> {
  try {
    return await reading;
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    const onDamage = logDamageOnce(game.log);
    onDamage(error);
    return UNREADABLE;
  }
}

/** Treats an unreadable record as a missing one. */
export async function unlessUnreadable<T>(game: Game, reading: Promise<T>): Promise<T | undefined> {
  const found = await orUnreadable(game, reading);
  return found === UNREADABLE ? undefined : found;
}

/** Overwrites a trainer's id with zeros, and the name that stands beside it, and keeps the rest for the owner to mend. */
export function withoutTrainer(text: string, trainerId: string): string {
  const id = `\\b${trainerId}\\b`;
  const name = new RegExp(`"name":"(?:[^"\\\\]|\\\\.)*"(?=[^{}]*${id})`, 'g');
  return text.replace(name, '"name":"?"').replace(new RegExp(id, 'g'), '0'.repeat(trainerId.length));
}

/**
 * Gives another trainer's record, for the caller to take `trainerId` out of. If it cannot be read, the id is overwritten
 * at once, since nothing will lead a later deletion to it.
 */
export async function editToForget<T>(
  { game, tx }: { game: Game; tx: Transaction },
  kind: RecordKind<T>,
  id: string,
  trainerId: string,
): Promise<T | undefined> {
  const record = await unlessUnreadable(game, tx.edit(kind, id));
  if (tx.unreadable.has(keyOf(kind, id))) tx.rewrite(kind, id, (text) => withoutTrainer(text, trainerId));
  return record;
}
