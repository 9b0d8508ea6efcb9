// What restoring one trainer from a backup would do. Progress goes back to the backup's, and no Pokémon is lost or doubled.

import type { Pokemon } from '../../engine/collection/pokemon.ts';
import type { Trainer } from '../../engine/trainer.ts';
import type { Batches } from '../../store/database.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { leagueProgress } from '../../store/records/battle.ts';
import { searchLogs } from '../../store/records/catching.ts';
import { boxPages, boxRevisions, dexPages } from '../../store/records/collection.ts';
import { achievementLogs } from '../../store/records/goals.ts';
import { chosenLanguages } from '../../store/records/language.ts';
import { actionScopes } from '../../store/records/powers.ts';
import { furtherBoards, tallies } from '../../store/records/server.ts';
import { bags, wallets } from '../../store/records/shop.ts';
import { showcases } from '../../store/records/showcase.ts';
import { traces } from '../../store/records/trail.ts';
import { trainers } from '../../store/records/trainer.ts';
import { sentPages, transferLogs } from '../../store/records/transfer.ts';
import { type OwnRecord, type Save, saveOf } from './save.ts';
import { type Survey, survey } from './survey.ts';

type Kinds = readonly RecordKind<unknown>[];

/** Progress, which becomes the backup's. */
const ROLLED_BACK: Kinds = [dexPages, searchLogs, bags, achievementLogs, leagueProgress];
/** These come from the backup only where the present one is missing or unreadable. */
const FILLED_IN: Kinds = [chosenLanguages, showcases, tallies, traces, actionScopes];
/** The box and the list of boards are made anew. Undo is dropped, since it could bring back a restored Pokémon. */
const CLEARED: Kinds = [boxPages, boxRevisions, furtherBoards, transferLogs, sentPages];

export interface RestorePlan {
  backup: Save & { trainer: Trainer };
  present: Save;
  /** The store as it was when the plan was made. */
  surveyed: Survey;
  /** In the backup, and now nowhere. */
  returning: Pokemon[];
  /** In the box now but not in the backup. They stay. */
  newer: Pokemon[];
  /** In the backup, and now with another trainer, who keeps them. */
  changedHands: Pokemon[];
  /** The whole box afterwards. */
  box: Pokemon[];
  coins: number;
  /** The servers whose leaderboards the trainer was on, and is not now. */
  boardsToRejoin: string[];
  /** Present records to delete, and then the backup's to copy. Any other stays as it is. */
  deleted: OwnRecord[];
  copied: OwnRecord[];
}

export type CannotRestore = { cannot: 'not-in-backup' } | { cannot: 'damaged-backup'; keys: string[] };

const idsOf = (pokemon: readonly Pokemon[]): Set<string> => new Set(pokemon.map(({ id }) => id));

/** The wallet with more coins stands, so that a sale made since the backup is not lost along with its Pokémon. */
function recordsToReplace(backup: Save, present: Save): Pick<RestorePlan, 'deleted' | 'copied'> {
  const rolledBack = backup.coins > present.coins ? [...ROLLED_BACK, wallets] : ROLLED_BACK;
  const isReadableNow = (key: string): boolean =>
    present.records.some((one) => one.key === key && one.value !== undefined);
  const isCopied = ({ kind, key }: OwnRecord): boolean =>
    rolledBack.includes(kind) || (FILLED_IN.includes(kind) && !isReadableNow(key));
  const isDeleted = ({ kind, value }: OwnRecord): boolean =>
    value === undefined || rolledBack.includes(kind) || CLEARED.includes(kind);
  return {
    deleted: present.records.filter(isDeleted),
    copied: backup.records.filter((record) => record.value !== undefined && isCopied(record)),
  };
}

function damagedProgressIn({ records }: Save): string[] {
  const needed: Kinds = [trainers, boxPages, wallets, ...ROLLED_BACK];
  return records.filter(({ kind, value }) => needed.includes(kind) && value === undefined).map(({ key }) => key);
}

/** `scanPresent` is called once the backup has been read. */
export async function planRestore(
  trainerId: string,
  backupRecords: Batches,
  scanPresent: () => Batches,
): Promise<RestorePlan | CannotRestore> {
  const then = await survey(backupRecords, trainerId, new Set());
  const backup = saveOf(then.own);
  const damaged = damagedProgressIn(backup);
  if (damaged.length > 0) return { cannot: 'damaged-backup', keys: damaged };
  if (!backup.trainer) return { cannot: 'not-in-backup' };

  const heldThen = [...backup.box, ...backup.listed];
  const idsThen = idsOf(heldThen);
  const surveyed = await survey(scanPresent(), trainerId, idsThen);
  const present = saveOf(surveyed.own);
  const inBoxNow = idsOf(present.box);
  const listedNow = idsOf(present.listed);

  const stillTheirs = heldThen.filter(({ id }) => !surveyed.withOthers.has(id) && !listedNow.has(id));
  const newer = present.box.filter(({ id }) => !idsThen.has(id));
  const lostBoards = Object.keys(then.lines).filter((serverId) => !(serverId in surveyed.lines));
  return {
    backup: { ...backup, trainer: backup.trainer },
    present,
    surveyed,
    returning: stillTheirs.filter(({ id }) => !inBoxNow.has(id)),
    newer,
    changedHands: heldThen.filter(({ id }) => surveyed.withOthers.has(id)),
    box: [...stillTheirs, ...newer],
    coins: Math.max(backup.coins, present.coins),
    boardsToRejoin: lostBoards.filter((serverId) => surveyed.serversWithBoards.has(serverId)),
    ...recordsToReplace(backup, present),
  };
}
