import { type DamageListener, keyOf, lockOf, type RecordKind, UnreadableRecord } from '../../store/record-kind.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Transaction } from '../../store/transaction.ts';

/** Whether this is one of the records that share the trainer's lock, and hold nothing but their own save. */
export function isOwnRecord(kind: RecordKind<unknown>, id: string, trainerId: string): boolean {
  return kind.owner === 'trainer' && lockOf(kind, id) === lockOf(trainers, trainerId);
}

/**
 * A view of a transaction for export and deletion, in which a record that cannot be read counts as missing. Another
 * trainer's own record still fails, so that nothing is built on a blank in its place.
 */
export function forgiving(tx: Transaction, trainerId: string, onSharedDamage?: DamageListener): Transaction {
  async function get<T>(kind: RecordKind<T>, id: string): Promise<T | undefined> {
    try {
      return await tx.get(kind, id);
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      if (kind.owner === 'trainer' && !isOwnRecord(kind, id, trainerId)) throw error;
      if (kind.owner !== 'trainer') onSharedDamage?.(error);
      return undefined;
    }
  }

  async function getMany<T>(kind: RecordKind<T>, ids: readonly string[]): Promise<(T | undefined)[]> {
    try {
      return await tx.getMany(kind, ids);
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
    }
    const records: (T | undefined)[] = [];
    for (const id of ids) records.push(await get(kind, id));
    return records;
  }

  /** A blank that stands in for an unreadable record is never saved. */
  function edit<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
  function edit<T>(kind: RecordKind<T>, id: string, blank: () => T): Promise<T>;
  async function edit<T>(kind: RecordKind<T>, id: string, blank?: () => T): Promise<T | undefined> {
    await get(kind, id);
    if (tx.unreadable.has(keyOf(kind, id))) return blank?.();
    return blank ? tx.edit(kind, id, blank) : tx.edit(kind, id);
  }

  /** The trainer's own unreadable records are left for last, so that a deletion that is cut short meets them again. */
  function remove(kind: RecordKind<unknown>, id: string): void {
    if (isOwnRecord(kind, id, trainerId) && tx.unreadable.has(keyOf(kind, id))) return;
    tx.delete(kind, id);
  }

  return { ...tx, get, getMany, edit, delete: remove };
}
