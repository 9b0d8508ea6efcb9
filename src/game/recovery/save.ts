// A trainer's own records, as a survey found them in a backup or in the present store.

import type { Pokemon } from '../../engine/pokemon.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { type FoundRecord, recordAt } from '../../store/kinds.ts';
import { decodeIfReadable, decodeRow, type RecordKind } from '../../store/record-kind.ts';
import { searchLogs } from '../../store/records/catching.ts';
import { wallets } from '../../store/records/coins.ts';
import { boxPages, dexPages } from '../../store/records/collection.ts';
import type { Amounts } from '../../store/records/limits.ts';
import { bags } from '../../store/records/shop.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Area } from '../game.ts';
import { amountsIn } from './holdings.ts';

export interface OwnRecord extends FoundRecord {
  key: string;
  text: string;
  /** Undefined if nothing of it can be read. */
  value: unknown;
}

export interface Save {
  records: OwnRecord[];
  /** Those of the records that cannot be read. */
  unreadable: OwnRecord[];
  trainer: Trainer | undefined;
  box: Pokemon[];
  /** Those in the box, and those in escrow. */
  pokemon: Pokemon[];
  amounts: Amounts;
}

/** What a move would read, with undefined in place of a failure. A restriction that can be salvaged so stays in force. */
export function readText<T>(kind: RecordKind<T>, id: string, text: string): T | undefined {
  const decode = kind.whenUnreadable === 'fail' ? decodeIfReadable : decodeRow;
  return decode(kind, id, text, () => {});
}

export function readable<T>(records: readonly OwnRecord[], kind: RecordKind<T>): T[] {
  const found = records.filter((record) => record.kind === kind && record.value !== undefined);
  // Each was decoded by this very kind.
  return found.map(({ value }) => value as T);
}

export function saveOf(areas: readonly Area[], textsByKey: ReadonlyMap<string, string>): Save {
  const records: OwnRecord[] = [];
  for (const [key, text] of textsByKey) {
    const record = recordAt(areas, key);
    if (!record) continue;
    records.push({ ...record, key, text, value: readText(record.kind, record.id, text) });
  }
  return {
    records,
    unreadable: records.filter(({ value }) => value === undefined),
    trainer: readable(records, trainers)[0],
    box: readable(records, boxPages).flat(),
    pokemon: records.flatMap(({ kind, value }) => (value === undefined ? [] : (kind.pokemonIn?.(value) ?? []))),
    amounts: amountsIn({
      wallet: readable(records, wallets)[0],
      bag: readable(records, bags)[0],
      searchLog: readable(records, searchLogs)[0],
      dex: readable(records, dexPages).flat(),
    }),
  };
}
