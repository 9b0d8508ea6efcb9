import { z } from 'zod';

/** A kind of record. One is stored under `name:id` as `{"v": version, "value": ...}`. */
export interface RecordKind<T> {
  name: string;
  schema: z.ZodType<T>;
  /** The first turns version 1 into version 2, and so on. The present version is one past the last. */
  migrations?: readonly ((older: unknown) => unknown)[];
  /** Set when the id starts with a trainer's id, so that the record shares that trainer's lock. */
  ofTrainer?: true;
  /** Set when no record of this kind can hold a trainer's id or words, so that export and deletion pass it by. */
  anonymous?: true;
  /** For other records that always change together: the name of the lock that they share. */
  lock?(id: string): string;
}

/** A record that cannot be understood. It is left as it is, for the owner to restore or a newer version to read. */
export class UnreadableRecord extends Error {
  override name = 'UnreadableRecord';
}

const envelope = z.compile(z.object({ v: z.int().min(1), value: z.unknown() }));

/** Every move validates what it reads and what it writes, so each schema is compiled at its first use. */
const compiled = new WeakMap<z.ZodType, z.ZodType>();

export function validated<T>({ schema }: RecordKind<T>, value: unknown): T {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return (compiled.get(schema) as z.ZodType<T>).parse(value);
}

const versionOf = (kind: RecordKind<unknown>): number => (kind.migrations?.length ?? 0) + 1;

export function keyOf(kind: RecordKind<unknown>, id: string): string {
  return `${kind.name}:${id}`;
}

export function lockOf(kind: RecordKind<unknown>, id: string): string {
  return kind.ofTrainer ? `trainer:${id.split(':', 1)[0]}` : (kind.lock?.(id) ?? keyOf(kind, id));
}

export function encode<T>(kind: RecordKind<T>, value: T): string {
  return JSON.stringify({ v: versionOf(kind), value });
}

export function decode<T>(kind: RecordKind<T>, id: string, text: string): T {
  try {
    const { v, value } = envelope.parse(JSON.parse(text));
    if (v > versionOf(kind)) throw new Error(`it has format ${v}, from a newer Tallgrass`);
    return validated(
      kind,
      (kind.migrations ?? []).slice(v - 1).reduce((older, migrate) => migrate(older), value),
    );
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error).slice(0, 300) : String(error);
    throw new UnreadableRecord(`The record ${keyOf(kind, id)} was left untouched: ${reason}`);
  }
}
