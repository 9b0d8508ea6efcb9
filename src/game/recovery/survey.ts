// One pass over a whole store, which gathers what restoring one trainer needs to know of it.

import type { Batches } from '../../store/database.ts';
import { recordAt } from '../../store/kinds.ts';
import { keyOf } from '../../store/record-kind.ts';
import { boards, standingPages } from '../../store/records/boards.ts';
import { type DeletedAccount, deletedAccounts } from '../../store/records/limits.ts';
import { sentPages } from '../../store/records/transfer.ts';
import { isOwnRecord } from '../damage/forgiving.ts';
import type { Area } from '../game.ts';
import { deletedAccountId } from '../limits/deleted-accounts.ts';
import { readText } from './save.ts';

export interface Survey {
  /** The text of each of the trainer's own records, by key. */
  own: Map<string, string>;
  /** The page of their line on each server's leaderboard. */
  lines: Record<string, number>;
  /** Those with whom they share a record that is filed under the pair. */
  partnerIds: Set<string>;
  serversWithBoards: Set<string>;
  /** Of the Pokémon that were looked for, those that another trainer holds, sells, or could bring back by Undo. */
  withOthers: Set<string>;
  deletedAccount?: DeletedAccount;
}

/** It reads the text and not the record, so that a Pokémon in a damaged one is found too. */
export function idsIn(text: string): string[] {
  return text.match(/(?<="id":")[^"]+/g) ?? [];
}

export async function survey(
  areas: readonly Area[],
  store: Batches,
  trainerId: string,
  soughtIds: ReadonlySet<string>,
): Promise<Survey> {
  const found: Survey = {
    own: new Map(),
    lines: {},
    partnerIds: new Set(),
    serversWithBoards: new Set(),
    withOthers: new Set(),
  };

  const deletedId = deletedAccountId(trainerId);

  function note(key: string, text: string): void {
    const record = recordAt(areas, key);
    if (record && isOwnRecord(record.kind, record.id, trainerId)) {
      found.own.set(key, text);
      return;
    }
    if (key === keyOf(deletedAccounts, deletedId)) {
      found.deletedAccount = readText(deletedAccounts, deletedId, text);
    }
    const [kindName = '', first = '', _lane, page] = key.split(':');
    if (record?.kind.pokemonIn || kindName === sentPages.name) {
      for (const id of idsIn(text).filter((one) => soughtIds.has(one))) found.withOthers.add(id);
    }
    if (kindName === boards.name) found.serversWithBoards.add(first);
    if (kindName === standingPages.name && idsIn(text).includes(trainerId)) found.lines[first] = Number(page);
    const pair = first.split('-');
    if (pair.includes(trainerId)) {
      for (const id of pair.filter((one) => one !== trainerId)) found.partnerIds.add(id);
    }
  }

  for await (const batch of store) {
    for (const { key, value } of batch) note(key, value);
  }
  return found;
}
