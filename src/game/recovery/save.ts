// A trainer's own records, as a survey found them in a backup or in the present store.
import type { Pokemon } from '../../engine/collection/pokemon.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { decode, type RecordKind, UnreadableRecord } from '../../store/record-kind.ts';
import { boxPages } from '../../store/records/collection.ts';
import { stalls } from '../../store/records/market.ts';
import { wallets } from '../../store/records/shop.ts';
import { trainers } from '../../store/records/trainer.ts';
import { type FoundRecord, recordAt } from '../damage/search.ts';

export interface OwnRecord extends FoundRecord {
  key: string;
  /** Undefined if it cannot be read. */
  value: unknown;
}

export interface Save {
  records: OwnRecord[];
  trainer: Trainer | undefined;
  box: Pokemon[];
  /** At their stall in the market. */
  listed: Pokemon[];
  coins: number;
}

function readOrUndefined({ kind, id }: FoundRecord, text: string): unknown {
  try {
    return decode(kind, id, text);
  } catch (error) {
    if (error instanceof UnreadableRecord) return undefined;
    throw error;
  }
}

function readable<T>(records: readonly OwnRecord[], kind: RecordKind<T>): T[] {
  const found = records.filter((record) => record.kind === kind && record.value !== undefined);
  // Each was decoded by this very kind.
  return found.map(({ value }) => value as T);
}

export function saveOf(textsByKey: ReadonlyMap<string, string>): Save {
  const records: OwnRecord[] = [];
  for (const [key, text] of textsByKey) {
    const record = recordAt(key);
    if (record) records.push({ ...record, key, value: readOrUndefined(record, text) });
  }
  return {
    records,
    trainer: readable(records, trainers)[0],
    box: readable(records, boxPages).flat(),
    listed: readable(records, stalls).flatMap(({ listings }) => listings.map(({ pokemon }) => pokemon)),
    coins: readable(records, wallets)[0]?.coins ?? 0,
  };
}
