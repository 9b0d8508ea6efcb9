// For work that goes through records of every kind.
import type { Batches } from './database.ts';
import { decodeIfReadable, type RecordKind, type UnreadableRecord } from './record-kind.ts';

type Areas = readonly { records: readonly RecordKind<unknown>[] }[];

export interface FoundRecord {
  kind: RecordKind<unknown>;
  id: string;
}

export function kindsOf(areas: Areas, owner?: RecordKind<unknown>['owner']): RecordKind<unknown>[] {
  return areas.flatMap(({ records }) => records).filter((kind) => !owner || kind.owner === owner);
}

/** Undefined for a key of no known kind, such as a copy that was set aside. */
export function recordAt(areas: Areas, key: string): FoundRecord | undefined {
  const name = key.slice(0, key.indexOf(':'));
  for (const { records } of areas) {
    const kind = records.find((one) => one.name === name);
    if (kind) return { kind, id: key.slice(name.length + 1) };
  }
  return undefined;
}

export async function unreadableIn(areas: Areas, batches: Batches): Promise<UnreadableRecord[]> {
  const unreadable: UnreadableRecord[] = [];
  for await (const batch of batches) {
    for (const { key, value } of batch) {
      const found = recordAt(areas, key);
      if (found) decodeIfReadable(found.kind, found.id, value, (error) => unreadable.push(error));
    }
  }
  return unreadable;
}
