import type { Commit, Database, Row } from './database.ts';
import {
  type DamageListener,
  decodeRow,
  encode,
  isSalvaged,
  keepsDamagedCopy,
  keyOf,
  lockOf,
  type RecordKind,
  validated,
} from './record-kind.ts';

/**
 * One move's view of the store. Touching a record gives this move a copy of its own: asking again gives the same
 * object. Await each call before making the next.
 */
export interface Transaction {
  /** For looking. Changes to it are not saved unless the record is also edited or set. */
  get<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
  getMany<T>(kind: RecordKind<T>, ids: readonly string[]): Promise<(T | undefined)[]>;
  /** For changing in place. It is saved at the end if it differs, so an untouched `blank` is never stored. */
  edit<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
  edit<T>(kind: RecordKind<T>, id: string, blank: () => T): Promise<T>;
  /** It stores even a blank that `edit` made. */
  set<T>(kind: RecordKind<T>, id: string, value: T): void;
  delete(kind: RecordKind<unknown>, id: string): void;
  /** Changes the stored text of a record that this move has asked for and could not read. */
  rewrite(kind: RecordKind<unknown>, id: string, change: (text: string) => string): void;
  /** The keys of the records that this move has asked for and could not read. */
  unreadable: ReadonlySet<string>;
  /** The trainers whose own records this move has read. */
  trainerIds: ReadonlySet<string>;
}

/** A transaction, and what the store needs in order to commit it. */
export interface OpenTransaction {
  tx: Transaction;
  /** Every record that the move has read, as it was read. */
  reads: Commit['reads'];
  /** The new text of each record that now differs from the stored one. */
  writes(): Commit['writes'];
}

/** The move's own copy of a record. */
interface Copy {
  kind: RecordKind<unknown>;
  /** Undefined if there is no such record, or the move has deleted it. */
  value: unknown;
  /** Whether it was edited, set or deleted, and so may need saving. */
  touched: boolean;
  /** The text of what stands in for the record: a blank that `edit` made, or a salvage. If it stays so it is not stored. */
  blankText?: string;
  /** The stored text of a record that could not be read, to be set aside when it is replaced. */
  damagedText?: string;
}

export function openTransaction(
  database: Pick<Database, 'read'>,
  touch: (lockName: string) => void,
  onDamage: DamageListener,
): OpenTransaction {
  const copies = new Map<string, Copy>();
  const reads = new Map<string, Row>();
  const rewritten = new Map<string, string>();
  const unreadable = new Set<string>();
  const trainerIds = new Set<string>();

  function copyOf(kind: RecordKind<unknown>, id: string, row: Row): Copy {
    let value: unknown;
    try {
      value = decodeRow(kind, id, row, onDamage);
    } catch (error) {
      unreadable.add(keyOf(kind, id));
      throw error;
    }
    const isWhole = value !== undefined && !isSalvaged(value);
    if (row === undefined || isWhole) return { kind, value, touched: false };
    unreadable.add(keyOf(kind, id));
    const blankText = value === undefined ? undefined : encode(kind, value);
    return { kind, value, touched: false, blankText, damagedText: keepsDamagedCopy(kind) ? row : undefined };
  }

  async function load(kind: RecordKind<unknown>, ids: readonly string[]): Promise<void> {
    for (const id of ids) touch(lockOf(kind, id));
    const rows = await database.read(ids.map((id) => keyOf(kind, id)));
    for (const [at, id] of ids.entries()) {
      const row = rows[at];
      if (kind.owner === 'trainer') trainerIds.add(id.split(':', 1)[0] ?? id);
      const key = keyOf(kind, id);
      reads.set(key, row);
      copies.set(key, copyOf(kind, id, row));
    }
  }

  async function getMany<T>(kind: RecordKind<T>, ids: readonly string[]): Promise<(T | undefined)[]> {
    const notLoaded = ids.filter((id) => !copies.has(keyOf(kind, id)));
    if (notLoaded.length > 0) await load(kind, notLoaded);
    // A key starts with its kind's name, so its copy holds a T.
    return ids.map((id) => copies.get(keyOf(kind, id))?.value as T | undefined);
  }

  /** Every move calls this many times, so it does without the arrays of `getMany`. */
  async function get<T>(kind: RecordKind<T>, id: string): Promise<T | undefined> {
    const key = keyOf(kind, id);
    if (!copies.has(key)) await load(kind, [id]);
    return copies.get(key)?.value as T | undefined;
  }

  function replace(kind: RecordKind<unknown>, id: string, value: unknown): Copy {
    touch(lockOf(kind, id));
    const key = keyOf(kind, id);
    const copy: Copy = copies.get(key) ?? { kind, value, touched: true };
    copy.value = value;
    copy.touched = true;
    copies.set(key, copy);
    return copy;
  }

  function edit<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
  function edit<T>(kind: RecordKind<T>, id: string, blank: () => T): Promise<T>;
  async function edit<T>(kind: RecordKind<T>, id: string, blank?: () => T): Promise<T | undefined> {
    const existing = await get(kind, id);
    if (existing !== undefined) {
      replace(kind, id, existing);
      return existing;
    }
    if (!blank) return undefined;
    const made = blank();
    if (kind.whenUnreadable === 'skip' && unreadable.has(keyOf(kind, id))) return made;
    const copy = replace(kind, id, made);
    if (isKnownToBeMissing(keyOf(kind, id))) copy.blankText = encode(kind, made);
    return made;
  }

  /** A record that was set or deleted without being read may well be stored. */
  function isKnownToBeMissing(key: string): boolean {
    return reads.has(key) && reads.get(key) === undefined;
  }

  /** The text to store, null to delete the record, or undefined if the database is right as it is. */
  function textToWrite(key: string, { kind, value, blankText }: Copy): string | null | undefined {
    if (value === undefined) return isKnownToBeMissing(key) ? undefined : null;
    const text = encode(kind, value);
    if (text === reads.get(key) || text === blankText) return undefined;
    // A bug must fail this move, rather than save a record that could never be opened again.
    validated(kind, value);
    return text;
  }

  function writes(): Commit['writes'] {
    const texts: Commit['writes'] = new Map(rewritten);
    for (const [key, copy] of copies) {
      if (!copy.touched) continue;
      const text = textToWrite(key, copy);
      if (text === undefined) continue;
      texts.set(key, text);
      if (copy.damagedText !== undefined) texts.set(`damaged:${key}`, copy.damagedText);
    }
    return texts;
  }

  const tx: Transaction = {
    get,
    getMany,
    edit,
    unreadable,
    trainerIds,
    set(kind, id, value) {
      const copy = replace(kind, id, value);
      copy.blankText = undefined;
    },
    delete(kind, id) {
      replace(kind, id, undefined);
    },
    rewrite(kind, id, change) {
      const text = reads.get(keyOf(kind, id));
      if (text !== undefined) rewritten.set(keyOf(kind, id), change(text));
    },
  };
  return { tx, reads, writes };
}
