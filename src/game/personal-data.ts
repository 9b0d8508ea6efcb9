import type { OneTimePrize } from '../engine/limits/prizes.ts';
import type { Pokemon } from '../engine/pokemon.ts';
import type { RecordKind } from '../store/record-kind.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Setup } from './game.ts';
import type { Turn } from './turn.ts';

/** Takes a trainer out of one readable record that is not their own. */
export type Eraser = (tx: Transaction, recordId: string, trainerId: string, setup: Setup) => Promise<void>;

/** One area's part of `/account export` and `/account delete`. */
export interface PersonalData {
  /** The kinds of record that it answers for. Every kind must be in some area's list, or be marked `anonymous`. */
  kinds: readonly RecordKind<unknown>[];
  /** Its keys in the exported file. It leaves out what would let a player cheat: dice, an open answer, a secret move. */
  export(turn: Turn): Promise<Record<string, unknown>>;
  /** The trainer's Pokémon that its records hold. */
  pokemonHeld?(turn: Turn): Promise<readonly Pokemon[]>;
  /** The one-time prizes that its records show as paid. An older save has no other note of them. */
  prizesEarned?(turn: Turn): Promise<OneTimePrize[]>;
  /** Settles what lies between the trainer and one partner, where a long deletion parts with them ahead of `erase`. */
  beforeParting?(turn: Turn, pair: string): Promise<unknown>;
  /** Erases one move's worth of what can be too much for `erase`, and says whether there was that much. */
  eraseAhead?(turn: Turn): Promise<boolean>;
  /** Removes every trace of the trainer from those records. */
  erase(turn: Turn): Promise<void>;
  /**
   * By the name of each kind that can hold the id of a trainer whose own record it is not. They finish a deletion when
   * damage has hidden from `erase` where the trainer is named.
   */
  eraseFrom?: Record<string, Eraser>;
}
