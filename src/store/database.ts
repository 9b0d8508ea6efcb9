import { SetupError } from '../setup-error.ts';

/** A record's text, or undefined where there is no record. */
export type Row = string | undefined;

export interface Commit {
  /** The new text of each changed record; null deletes it. */
  writes: Map<string, string | null>;
  /** Every record that the move read, as it was read. */
  reads: Map<string, Row>;
  /** The names of the locks that cover all of them. */
  locks: string[];
}

/** What the store needs from a database. Every failure is thrown: a failed read never looks like a missing record. */
export interface Database {
  read(keys: readonly string[]): Promise<Row[]>;
  /**
   * Only where other processes share the database: like `read`, but it gives the rows that it last saw without asking
   * again. They may be out of date, so they are only for a move, whose commit checks them.
   */
  recall?(keys: readonly string[]): Promise<Row[]>;
  /** Fetches a row that `recall` would have to ask for, along with whatever else is being read. */
  readAhead?(key: string): void;
  /** Every record whose key or text contains `text`. It goes through the whole store, so it is only for repairs. */
  search(text: string): Promise<Entry[]>;
  /** Every key of one kind of record. It is too slow for a move. */
  keysOf(kindName: string): Promise<string[]>;
  /**
   * Writes all of it durably, or none of it. A database that other processes share answers false, and writes nothing,
   * if any of `reads` has changed. After a thrown error the commit may or may not have happened.
   */
  commit(commit: Commit): Promise<boolean>;
  /** Only where other processes share the database. `expected` are the keys that the move is likely to read. */
  reserve?(locks: string[], expected: string[]): Promise<Reservation>;
  close(): Promise<void>;
}

/** Keeps other processes from committing under some locks, until it has committed once or is closed. */
export interface Reservation extends Pick<Database, 'read' | 'commit'> {
  close(): void;
}

/** A record as it is stored, whether or not it can be understood. */
export interface Entry {
  key: string;
  value: string;
}

/** A whole store, a batch at a time, so that none has to fit in memory. */
export type Batches = AsyncIterable<Entry[]>;

export const BATCH_SIZE = 500;

export function notEmpty(name: string): SetupError {
  return new SetupError(
    `The database ${name} is not empty, and an import never overwrites or merges.`,
    'Point DATABASE_URL at a new file or an empty database.',
  );
}
