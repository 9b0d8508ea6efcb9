// A subject is a trainer's id, or the name under which a pair's duel is filed. Only its hash is stored.

import { DAY } from '../../engine/calendar.ts';
import { type Residue, residues } from '../../store/records/recovery.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Game } from '../game.ts';
import { shortHash } from '../hashes.ts';
import type { Turn } from '../turn.ts';

const HASH_LENGTH = 20;
const RECORD_IDS = [...'0123456789abcdef'];
/** Nothing needs longer, so a later end was stored under a wrong clock. */
const LONGEST_KEPT = 7 * DAY;

function hashOf(subject: string): string {
  return shortHash(`residue:${subject}`, HASH_LENGTH, 'hex');
}

function isKept({ until }: Residue, now: number): boolean {
  return now < until && until <= now + LONGEST_KEPT;
}

/** It takes no lock. A subject's residue is written only by a deletion, which holds the trainer's own. */
export async function residueOf({ game, now }: Turn, subject: string): Promise<Residue | undefined> {
  const hash = hashOf(subject);
  const record = await game.store.peek(residues, hash.charAt(0));
  const residue = record?.[hash];
  return residue && isKept(residue, now) ? residue : undefined;
}

/** Adds to whatever is kept of the subject already. */
export async function leaveResidue({ tx, now }: Turn, subject: string, residue: Residue): Promise<void> {
  if (!isKept(residue, now)) return;
  const hash = hashOf(subject);
  const record = await tx.edit<Record<string, Residue>>(residues, hash.charAt(0), () => ({}));
  const earlier = record[hash];
  record[hash] = earlier && isKept(earlier, now) ? { ...earlier, ...residue } : residue;
}

async function forgetEndedIn(tx: Transaction, id: string, now: number): Promise<void> {
  const record = await tx.get(residues, id);
  if (!record) return;
  const kept = Object.entries(record).filter(([, residue]) => isKept(residue, now));
  if (kept.length > 0) tx.set(residues, id, Object.fromEntries(kept));
  else tx.delete(residues, id);
}

export async function forgetEndedResidue(game: Game): Promise<void> {
  for (const id of RECORD_IDS) await game.store.transact((tx) => forgetEndedIn(tx, id, game.now()));
}
