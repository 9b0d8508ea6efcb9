// A trainer's records normally lead to one another. When one of them cannot be read, the store is searched instead.
import type { RecordKind } from '../../store/record-kind.ts';
import type { Game } from '../game.ts';
import { PERSONAL_DATA } from '../personal-data-list.ts';

export interface FoundRecord {
  kind: RecordKind<unknown>;
  id: string;
}

const KINDS_BY_NAME = new Map(PERSONAL_DATA.flatMap(({ kinds }) => kinds).map((kind) => [kind.name, kind]));

/** Undefined for a key of a kind that is anonymous or unknown. */
export function recordAt(key: string): FoundRecord | undefined {
  const [name = '', ...idParts] = key.split(':');
  const kind = KINDS_BY_NAME.get(name);
  return kind && { kind, id: idParts.join(':') };
}

/** Every record, readable or not, that has this trainer's id in its key or its text. */
export async function recordsNaming(game: Game, trainerId: string): Promise<FoundRecord[]> {
  const wholeId = new RegExp(`\\b${trainerId}\\b`);
  const found: FoundRecord[] = [];
  for (const { key, value } of await game.store.search(trainerId)) {
    if (!wholeId.test(key) && !wholeId.test(value)) continue;
    const record = recordAt(key);
    if (record) found.push(record);
  }
  return found;
}
