import type { Commit, Database, Row } from './database.ts';
import { decode, encode, keyOf, lockOf, type RecordKind, validated } from './record-kind.ts';

/**
 * One move's view of the store. Touching a record locks it, and gives this move a copy of its own: asking again gives
 * the same object. Await each call before making the next.
 */
export interface Transaction {
  /** For looking. Changes to it are not saved unless the record is also edited or set. */
  get<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
  getMany<T>(kind: RecordKind<T>, ids: readonly string[]): Promise<(T | undefined)[]>;
  /** For changing in place. It is saved at the end if it differs, so an untouched `blank` is never stored. */
  edit<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
  edit<T>(kind: RecordKind<T>, id: string, blank: () => T): Promise<T>;
  set<T>(kind: RecordKind<T>, id: string, value: T): void;
  delete(kind: RecordKind<unknown>, id: string): void;
}

interface Slot {
  kind: RecordKind<unknown>;
  value: unknown;
  changed: boolean;
  /** The text that needs no saving. */
  unchanged: Row;
}

export function openTransaction(
  database: Database,
  lock: (name: string) => void,
): { tx: Transaction; changes(discard: boolean): Pick<Commit, 'reads' | 'writes'> } {
  const slots = new Map<string, Slot>();
  const reads = new Map<string, Row>();

  async function getMany<T>(kind: RecordKind<T>, ids: readonly string[]): Promise<(T | undefined)[]> {
    const missing = ids.filter((id) => !slots.has(keyOf(kind, id)));
    for (const id of missing) lock(lockOf(kind, id));
    const rows = missing.length > 0 ? await database.read(missing.map((id) => keyOf(kind, id))) : [];
    for (const [at, id] of missing.entries()) {
      const [key, text] = [keyOf(kind, id), rows[at]];
      reads.set(key, text);
      slots.set(key, {
        kind,
        value: text === undefined ? undefined : decode(kind, id, text),
        changed: false,
        unchanged: text,
      });
    }
    // A key starts with its kind's name, so its slot holds a T.
    return ids.map((id) => slots.get(keyOf(kind, id))?.value as T | undefined);
  }

  async function get<T>(kind: RecordKind<T>, id: string): Promise<T | undefined> {
    return (await getMany(kind, [id]))[0];
  }

  function put(
    kind: RecordKind<unknown>,
    id: string,
    value: unknown,
    unchanged = slots.get(keyOf(kind, id))?.unchanged,
  ): void {
    lock(lockOf(kind, id));
    slots.set(keyOf(kind, id), { kind, value, changed: true, unchanged });
  }

  function edit<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
  function edit<T>(kind: RecordKind<T>, id: string, blank: () => T): Promise<T>;
  async function edit<T>(kind: RecordKind<T>, id: string, blank?: () => T): Promise<T | undefined> {
    const stored = await get(kind, id);
    const value = stored ?? blank?.();
    const neverStored = stored === undefined && reads.get(keyOf(kind, id)) === undefined;
    if (value !== undefined) put(kind, id, value, neverStored ? encode(kind, value) : undefined);
    return value;
  }

  function changes(discard: boolean): Pick<Commit, 'reads' | 'writes'> {
    const writes: Commit['writes'] = new Map();
    for (const [key, { kind, value, changed, unchanged }] of slots) {
      if (discard || !changed) continue;
      const text = value === undefined ? null : encode(kind, value);
      if (text === null ? reads.has(key) && reads.get(key) === undefined : text === unchanged) continue;
      // A bug must fail this move, rather than save a record that could never be opened again.
      if (text !== null) validated(kind, value);
      writes.set(key, text);
    }
    return { reads, writes };
  }

  const tx: Transaction = {
    get,
    getMany,
    edit,
    set: (kind, id, value) => put(kind, id, value),
    delete: (kind, id) => put(kind, id, undefined),
  };
  return { tx, changes };
}
