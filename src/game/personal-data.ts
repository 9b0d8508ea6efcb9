import type { RecordKind } from '../store/record-kind.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Area, Game } from './game.ts';
import type { Turn } from './turn.ts';

/** What export and deletion need of an area beyond the declarations of its records. */
export interface PersonalData {
  /** Its keys in the exported file. It leaves out what would let a player cheat: dice, an open answer, a secret move. */
  export?(turn: Turn): Promise<Record<string, unknown>>;
  /** Settles what lies between a trainer who is leaving and one partner, before the pair's records are erased. */
  beforeParting?(turn: Turn, pair: string): Promise<unknown>;
  /** Erases one move's worth of what can be too much for `erase`, and says whether there was that much. */
  eraseAhead?(turn: Turn): Promise<boolean>;
  /** Follows the trainer's records to the others that name them. Those under the trainer's bare id go afterwards. */
  erase?(turn: Turn): Promise<void>;
  /** Takes a trainer out of one record of its kind that is deleted `by-area`. It is for when damage hid that from `erase`. */
  eraseFrom?(game: Game, tx: Transaction, recordId: string, trainerId: string): Promise<void>;
  /** Clears what points to a server's records, just before they are erased. */
  beforeErasingServer?(tx: Transaction, serverId: string): Promise<void>;
}

export interface HoldsPersonalData extends Area, PersonalData {}

export function personalDataIn({ areas }: Game): readonly HoldsPersonalData[] {
  return areas;
}

/** Takes a trainer out of a record that is not their own, as its kind declares. */
export async function eraseTrainerFrom<T>(
  tx: Transaction,
  kind: RecordKind<T>,
  id: string,
  trainerId: string,
): Promise<void> {
  const record = await tx.get(kind, id);
  if (record === undefined) return;
  const rest = typeof kind.whenDeleted === 'object' ? kind.whenDeleted.without(record, trainerId) : undefined;
  if (rest === undefined) tx.delete(kind, id);
  else tx.set(kind, id, rest);
}
