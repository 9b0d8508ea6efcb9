// Every kind of record, for work that goes through the whole store.

import * as duel from '../modes/duel/records.ts';
import * as market from '../modes/market/records.ts';
import * as raid from '../modes/raid/records.ts';
import * as showcase from '../modes/showcase/records.ts';
import * as trade from '../modes/trade/records.ts';
import * as trail from '../modes/trail/records.ts';
import type { Batches } from './database.ts';
import { decodeIfReadable, kindsIn, type RecordKind, type UnreadableRecord } from './record-kind.ts';
import * as battle from './records/battle.ts';
import * as boards from './records/boards.ts';
import * as catching from './records/catching.ts';
import * as coins from './records/coins.ts';
import * as collection from './records/collection.ts';
import * as goals from './records/goals.ts';
import * as host from './records/host.ts';
import * as language from './records/language.ts';
import * as recovery from './records/limits.ts';
import * as mod from './records/mod.ts';
import * as policy from './records/policy.ts';
import * as powers from './records/powers.ts';
import * as rhythm from './records/rhythm.ts';
import * as server from './records/server.ts';
import * as shop from './records/shop.ts';
import * as species from './records/species.ts';
import * as trainer from './records/trainer.ts';
import * as transfer from './records/transfer.ts';
import * as usage from './records/usage.ts';

const FILES = [
  boards,
  coins,
  policy,
  rhythm,
  usage,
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

export const RECORD_KINDS = FILES.flatMap(kindsIn);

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
