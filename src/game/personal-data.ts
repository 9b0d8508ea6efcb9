import type { RecordKind } from '../store/record-kind.ts';
import type { Turn } from './turn.ts';

/** One area's part of `/account export` and `/account delete`. */
export interface PersonalData {
  /** The kinds of record that it answers for. Every kind must be in some area's list, or be marked `anonymous`. */
  kinds: readonly RecordKind<unknown>[];
  /** Its keys in the exported file. It leaves out what would let a player cheat: dice, an open answer, a secret move. */
  export(turn: Turn): Promise<Record<string, unknown>>;
  /** Settles what lies between the trainer and one partner, where a long deletion parts with them ahead of `erase`. */
  beforeParting?(turn: Turn, pair: string): Promise<unknown>;
  /** Removes every trace of the trainer from those records. */
  erase(turn: Turn): Promise<void>;
}
