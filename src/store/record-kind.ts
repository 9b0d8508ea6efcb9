import { z } from 'zod';
import { kept } from '../engine/groups.ts';
import type { Pokemon } from '../engine/pokemon.ts';
import type { TextFields } from '../engine/text-fields.ts';
import type { Row } from './database.ts';

/** A kind of record. One is stored under `name:id` as `{"v": version, "value": ...}`. */
export interface RecordKind<T> {
  name: string;
  /** It only checks. A default or a transform would have no effect, so what needs one is a migration. */
  schema: z.ZodType<T, T>;
  /** The first turns version 1 into version 2, and so on. The present version is one past the last. */
  migrations?: readonly ((older: unknown) => unknown)[];
  /**
   * Whose it is, and so what its id starts with. A trainer's records share one lock. A pair's are erased when the two
   * part, and a server's and its channels' some time after it removes the bot.
   */
  owner: 'trainer' | 'pair' | 'channel' | 'server' | 'bot';
  /** The names and words in it that a server's managers can filter or hide. */
  playerText: readonly TextFields[];
  /**
   * What deleting an account does to a record that names the trainer. Their own records always go.
   * - `anonymous`: nothing, since no record of this kind can hold a trainer's id or words.
   * - `erase`: it goes whole, unless it is another trainer's own.
   * - `without`: it becomes what this gives, or goes if that is undefined.
   * - `by-area`: it takes more than the record to do, so the area's `eraseFrom` does it.
   */
  whenDeleted: 'anonymous' | 'erase' | 'by-area' | { without(record: T, trainerId: string): T | undefined };
  /** For a trainer's record that is exported as it stands. Any other is left to its area's `export`. */
  exportedAs?: { key: string; ifMissing?: T };
  /** Set when it holds species that trainers have met or may yet catch, which must keep their numbers. */
  holdsSpecies?: true;
  /**
   * What follows when a record is damaged, or is from a newer version:
   * - `fail`: reading it throws, and it is left as it is.
   * - `missing`: it counts as missing, so it can be made again. Never for a record that holds a restriction or a limit.
   * - `skip`: it counts as missing too, but edits to it are dropped, so that it stays for the owner to mend.
   * - `salvage`: it reads as what this makes of its text, which must lift no restriction that the record held.
   *   The `remedy` tells the owner who can mend it, and how.
   *
   * If the kind is `anonymous`, whatever replaces such a record keeps the old text under `damaged:` and its key.
   * `keepsNoCopy` is for a kind whose hashes of users must go at a stated time.
   */
  whenUnreadable: 'fail' | 'missing' | 'skip' | { salvage(text: string): T; remedy: string; keepsNoCopy?: true };
  /**
   * What restoring a trainer from a backup does to their record:
   * - `keep`: nothing. So it is for what is under way, for limits, and for every record that is not a trainer's.
   * - `rebuild`: the restore makes it anew from other records.
   * - `repair`: it becomes what this gives. That lowers nothing of the present one, and takes from the backup nothing
   *   that can be spent or passed on: the restore works out by itself how much of that was lost.
   */
  whenRestored: 'keep' | 'rebuild' | { repair(backup: T, present: T | undefined): T };
  /** Set when a record of this kind holds Pokémon that are its trainer's, in the box or in escrow. */
  pokemonIn?(record: T): readonly Pokemon[];
  /** For other records that always change together: the name of the lock that they share. */
  lock?(id: string): string;
  /** For a large record that is often peeked at: those who peek share one object, which they must not change. */
  sharedByPeeks?: true;
}

/** The declarations of a kind that holds nothing of any trainer's. */
export const ANONYMOUS = { playerText: [], whenDeleted: 'anonymous', whenRestored: 'keep' } as const;

/** A record that cannot be understood. It is left as it is, for the owner to restore or a newer version to read. */
export class UnreadableRecord extends Error {
  override name = 'UnreadableRecord';
  readonly key: string;
  /** What the owner can do about it, for the log and for `doctor`. */
  readonly remedy: string;

  constructor(key: string, reason: string, remedy: string) {
    super(`The record ${key} cannot be read: ${reason}`);
    this.key = key;
    this.remedy = remedy;
  }
}

function remedyForDamage({ whenUnreadable, owner }: RecordKind<unknown>, id: string): string {
  if (typeof whenUnreadable === 'object') return whenUnreadable.remedy;
  if (whenUnreadable === 'missing') return 'It counts as missing, and is replaced when it is next saved.';
  if (owner === 'trainer') return `Restore that trainer: tallgrass restore-player ${id.split(':')[0]} <backup>`;
  return 'Others play on. To mend it, stop the bot, make a backup, and correct its JSON in the keyv table.';
}

const envelope = z.compile(z.object({ v: z.int().min(1), value: z.unknown() }));

/** Every move validates what it reads and what it writes, so each schema is compiled at its first use. */
const compiled = new WeakMap<z.ZodType, z.ZodType>();

export function validated<T>({ schema }: RecordKind<T>, value: unknown): T {
  const quick = kept(compiled, schema, () => z.compile(schema));
  // Parsing would copy the whole record, so it is only asked what is wrong with one.
  return z.validate(quick, value) ? (value as T) : schema.parse(value);
}

const versionOf = (kind: RecordKind<unknown>): number => (kind.migrations?.length ?? 0) + 1;

export function keyOf(kind: RecordKind<unknown>, id: string): string {
  return `${kind.name}:${id}`;
}

export function lockOf(kind: RecordKind<unknown>, id: string): string {
  if (kind.owner === 'trainer') return `trainer:${id.split(':', 1)[0]}`;
  return kind.lock ? kind.lock(id) : keyOf(kind, id);
}

export function encode<T>(kind: RecordKind<T>, value: T): string {
  return JSON.stringify({ v: versionOf(kind), value });
}

export function decode<T>(kind: RecordKind<T>, id: string, text: string): T {
  try {
    const { v, value } = envelope.parse(JSON.parse(text));
    if (v > versionOf(kind))
      throw new UnreadableRecord(keyOf(kind, id), `it has format ${v}, from a newer Tallgrass`, 'Upgrade Tallgrass.');
    let migrated = value;
    for (const migrate of kind.migrations?.slice(v - 1) ?? []) migrated = migrate(migrated);
    return validated(kind, migrated);
  } catch (error) {
    if (error instanceof UnreadableRecord) throw error;
    const reason = error instanceof z.ZodError ? z.prettifyError(error).slice(0, 300) : String(error);
    throw new UnreadableRecord(keyOf(kind, id), reason, remedyForDamage(kind, id));
  }
}

/** Told of each record that cannot be read and does not fail its reader. */
export type DamageListener = (error: UnreadableRecord) => void;

/** The record in a row, or undefined if there is none or it cannot be read. */
export function decodeIfReadable<T>(
  kind: RecordKind<T>,
  id: string,
  row: Row,
  onDamage: DamageListener,
): T | undefined {
  if (row === undefined) return undefined;
  try {
    return decode(kind, id, row);
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    onDamage(error);
    return undefined;
  }
}

/** A copy that named a trainer would outlive the deletion of their account. */
export function keepsDamagedCopy({ whenDeleted, whenUnreadable }: RecordKind<unknown>): boolean {
  if (typeof whenUnreadable === 'object' && whenUnreadable.keepsNoCopy) return false;
  return whenDeleted === 'anonymous';
}

const salvaged = new WeakSet<object>();

/** Whether the store gave this very object in place of a record that it could not read. */
export function isSalvaged(record: unknown): boolean {
  return record instanceof Object && salvaged.has(record);
}

/** The record in a row, or undefined if there is none. An unreadable one is treated as its kind declares. */
export function decodeRow<T>(kind: RecordKind<T>, id: string, row: Row, onDamage: DamageListener): T | undefined {
  const { whenUnreadable } = kind;
  if (row === undefined) return undefined;
  if (whenUnreadable === 'fail') return decode(kind, id, row);
  const record = decodeIfReadable(kind, id, row, onDamage);
  if (record !== undefined || typeof whenUnreadable === 'string') return record;
  const remains = whenUnreadable.salvage(row);
  if (remains instanceof Object) salvaged.add(remains);
  return remains;
}

function isKind(exported: unknown): exported is RecordKind<unknown> {
  return typeof exported === 'object' && exported !== null && 'whenUnreadable' in exported;
}

/** Every kind that a file exports, given `import * as records`, so that none can be left off an area's list. */
export function kindsIn(records: object): RecordKind<unknown>[] {
  return Object.values(records).filter(isKind);
}

/** The id of each record that the whole bot has only one of. */
export const WHOLE_BOT = 'all';
