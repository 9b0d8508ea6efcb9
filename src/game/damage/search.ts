// A trainer's records normally lead to one another. When one of them cannot be read, the store is searched instead.
import type { RecordKind } from '../../store/record-kind.ts';
import type { Game } from '../game.ts';
import { PERSONAL_DATA } from '../personal-data-list.ts';

export interface FoundRecord {
  kind: RecordKind<unknown>;
  id: string;
}

const KINDS_BY_NAME = new Map(PERSONAL_DATA.flatMap(({ kinds }) => kinds).map((kind) => [kind.name, kind]));

/** Every record, readable or not, that has this trainer's id in its key or its text. */
export async function recordsNaming(game: Game, trainerId: string): Promise<FoundRecord[]> {
  const wholeId = new RegExp(`\\b${trainerId}\\b`);
  const found: FoundRecord[] = [];
  for (const { key, value } of await game.store.search(trainerId)) {
    if (!wholeId.test(key) && !wholeId.test(value)) continue;
    const [name = '', ...idParts] = key.split(':');
    const kind = KINDS_BY_NAME.get(name);
    if (kind) found.push({ kind, id: idParts.join(':') });
  }
  return found;
}
