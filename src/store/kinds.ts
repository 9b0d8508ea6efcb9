// Every kind of record, for work that goes through the whole store.
import type { Batches } from './database.ts';
import { decodeIfReadable, type RecordKind, type UnreadableRecord } from './record-kind.ts';
import * as allowances from './records/allowances.ts';
import * as battle from './records/battle.ts';
import * as catching from './records/catching.ts';
import * as collection from './records/collection.ts';
import * as duel from './records/duel.ts';
import * as goals from './records/goals.ts';
import * as host from './records/host.ts';
import * as language from './records/language.ts';
import * as market from './records/market.ts';
import * as mod from './records/mod.ts';
import * as powers from './records/powers.ts';
import * as raid from './records/raid.ts';
import * as recovery from './records/recovery.ts';
import * as server from './records/server.ts';
import * as shop from './records/shop.ts';
import * as showcase from './records/showcase.ts';
import * as species from './records/species.ts';
import * as trade from './records/trade.ts';
import * as trail from './records/trail.ts';
import * as trainer from './records/trainer.ts';
import * as transfer from './records/transfer.ts';

const FILES = [
  allowances,
  battle,
  catching,
  collection,
  duel,
  goals,
  host,
  language,
  market,
  mod,
  powers,
  raid,
  recovery,
  server,
  shop,
  showcase,
  species,
  trade,
  trail,
  trainer,
  transfer,
];

function isKind(exported: unknown): exported is RecordKind<unknown> {
  return typeof exported === 'object' && exported !== null && 'whenUnreadable' in exported;
}

export const RECORD_KINDS = FILES.flatMap((file): unknown[] => Object.values(file)).filter(isKind);

const KINDS_BY_NAME = new Map(RECORD_KINDS.map((kind) => [kind.name, kind]));

export function kindOfKey(key: string): RecordKind<unknown> | undefined {
  return KINDS_BY_NAME.get(key.slice(0, key.indexOf(':')));
}

/** It passes over a key of no known kind, such as a copy that was set aside, since the bot never reads one. */
export async function unreadableIn(batches: Batches): Promise<UnreadableRecord[]> {
  const unreadable: UnreadableRecord[] = [];
  for await (const batch of batches) {
    for (const { key, value } of batch) {
      const kind = kindOfKey(key);
      if (kind) decodeIfReadable(kind, key.slice(kind.name.length + 1), value, (error) => unreadable.push(error));
    }
  }
  return unreadable;
}
