// A subject is a trainer's id, or the name under which a pair's duel is filed. Only its hash is stored.

import { DAY, isPending } from '../../engine/calendar.ts';
import { type KeptLimits, keptLimitLists } from '../../store/records/limits.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Game } from '../game.ts';
import { shortHash } from '../hashes.ts';
import type { Turn } from '../turn.ts';

const HASH_LENGTH = 20;
const RECORD_IDS = [...'0123456789abcdef'];
const LONGEST_KEPT = 7 * DAY;

/** Released stores know kept limits as `residue`, and their hashes depend on that word. */
function hashOf(subject: string): string {
  return shortHash(`residue:${subject}`, HASH_LENGTH, 'hex');
}

function isKept({ until }: KeptLimits, now: number): boolean {
  return isPending(until, LONGEST_KEPT, now);
}

/** It takes no lock. A subject's limits are written only by a deletion, which holds the trainer's own. */
export async function keptLimitsOf({ game, now }: Turn, subject: string): Promise<KeptLimits | undefined> {
  const hash = hashOf(subject);
  const record = await game.store.peek(keptLimitLists, hash.charAt(0));
  const limits = record?.[hash];
  return limits && isKept(limits, now) ? limits : undefined;
}

/** Adds to whatever is kept of the subject already. */
export async function keepLimits({ tx, now }: Turn, subject: string, limits: KeptLimits): Promise<void> {
  if (!isKept(limits, now)) return;
  const hash = hashOf(subject);
  const record = await tx.edit<Record<string, KeptLimits>>(keptLimitLists, hash.charAt(0), () => ({}));
  const earlier = record[hash];
  record[hash] = earlier && isKept(earlier, now) ? { ...earlier, ...limits } : limits;
}

async function forgetEndedIn(tx: Transaction, id: string, now: number): Promise<void> {
  const record = await tx.get(keptLimitLists, id);
  if (!record) return;
  const kept = Object.entries(record).filter(([, limits]) => isKept(limits, now));
  if (kept.length > 0) tx.set(keptLimitLists, id, Object.fromEntries(kept));
  else tx.delete(keptLimitLists, id);
}

export async function forgetEndedLimits(game: Game): Promise<void> {
  for (const id of RECORD_IDS) await game.store.transact((tx) => forgetEndedIn(tx, id, game.now()));
}
