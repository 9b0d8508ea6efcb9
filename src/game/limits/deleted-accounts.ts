// What is kept of a deleted account, under a hash of its id: the prizes that it was paid, and how much it held.
import { DAY, pastTime } from '../../engine/calendar.ts';
import { withoutEnded } from '../../engine/limits/prizes.ts';
import { type DeletedAccount, deletedAccounts } from '../../store/records/limits.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Game } from '../game.ts';
import { shortHash } from '../hashes.ts';
import type { Turn } from '../turn.ts';

export const DAYS_PRIZES_ARE_KEPT = 90;
export const DAYS_HOLDINGS_ARE_KEPT = 30;
const HASH_LENGTH = 20;

export function deletedAccountId(trainerId: string): string {
  return shortHash(`deleted:${trainerId}`, HASH_LENGTH, 'hex');
}

/** What is left of the record by now, if anything. */
export function stillKept(account: DeletedAccount | undefined, now: number): DeletedAccount | undefined {
  if (!account) return undefined;
  const deletedAt = pastTime(account.deletedAt, now);
  const days = (now - deletedAt) / DAY;
  if (days >= DAYS_PRIZES_ARE_KEPT) return undefined;
  const prizes = withoutEnded(account.prizes, now);
  const holdings = days < DAYS_HOLDINGS_ARE_KEPT ? account.holdings : null;
  return holdings || Object.keys(prizes).length > 0 ? { deletedAt, prizes, holdings } : undefined;
}

function save(tx: Transaction, id: string, account: DeletedAccount | undefined, now: number): void {
  const kept = stillKept(account, now);
  if (kept) tx.set(deletedAccounts, id, kept);
  else tx.delete(deletedAccounts, id);
}

export async function readDeletedAccount({ tx, trainer, now }: Turn): Promise<DeletedAccount | undefined> {
  return stillKept(await tx.get(deletedAccounts, deletedAccountId(trainer.id)), now);
}

export function saveDeletedAccount({ tx, trainer, now }: Turn, account: DeletedAccount): void {
  save(tx, deletedAccountId(trainer.id), account, now);
}

export async function forgetOldDeletions(game: Game): Promise<void> {
  for (const id of await game.store.idsOf(deletedAccounts)) {
    await game.store.transact(async (tx) => save(tx, id, await tx.get(deletedAccounts, id), game.now()));
  }
}
