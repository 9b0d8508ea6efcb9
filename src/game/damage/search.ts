// A trainer's records normally lead to one another. When one of them cannot be read, the store is searched instead.
import { type FoundRecord, recordAt } from '../../store/kinds.ts';
import type { Game } from '../game.ts';

/** Every record, readable or not, that has this trainer's id in its key or its text. */
export async function recordsNaming(game: Game, trainerId: string): Promise<FoundRecord[]> {
  const wholeId = new RegExp(`\\b${trainerId}\\b`);
  const found: FoundRecord[] = [];
  for (const { key, value } of await game.store.search(trainerId)) {
    if (!wholeId.test(key) && !wholeId.test(value)) continue;
    const record = recordAt(game.areas, key);
    if (record && record.kind.whenDeleted !== 'anonymous') found.push(record);
  }
  return found;
}
