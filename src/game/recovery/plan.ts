// What restoring one trainer from a backup would do. It brings back what was lost, and lowers nothing.

import type { Pokemon } from '../../engine/pokemon.ts';
import type { Trainer } from '../../engine/trainer.ts';
import type { Batches } from '../../store/database.ts';
import { dexPages } from '../../store/records/collection.ts';
import type { Amounts, DeletedAccount } from '../../store/records/limits.ts';
import type { Area } from '../game.ts';
import { stillKept } from '../limits/deleted-accounts.ts';
import { minus, plus } from './holdings.ts';
import { amountsLostToDamage, lostPokemon } from './losses.ts';
import { readable, type Save, saveOf } from './save.ts';
import { type Survey, survey } from './survey.ts';

export interface RestorePlan {
  backup: Save & { trainer: Trainer };
  present: Save;
  /** The store as it was when the plan was made. */
  surveyed: Survey;
  /** In the backup, and lost since. */
  returning: Pokemon[];
  /** In the backup and now with nobody, but not shown to be lost. They return only if the host says so. */
  unaccounted: Pokemon[];
  /** In the backup, and now with another trainer, who keeps them. */
  changedHands: Pokemon[];
  /** The coins, candy and items that were lost, and are added to what the trainer has. */
  regained: Amounts;
  /** How much more than the trainer will then have the backup held. */
  withheld: Amounts;
  /** The servers whose leaderboards the trainer was on, and is not now. */
  boardsToRejoin: string[];
}

export type CannotRestore = { cannot: 'not-in-backup' } | { cannot: 'damaged-backup'; keys: string[] };

const idsOf = (pokemon: readonly Pokemon[]): Set<string> => new Set(pokemon.map(({ id }) => id));

/** Candy needs its species' entry, so that of a species first met after the backup waits for a later backup. */
function amountsLostToDeletion(account: DeletedAccount | undefined, saves: readonly Save[]): Amounts {
  const entries = saves.flatMap(({ records }) => readable(records, dexPages).flat());
  const candies = new Set(entries.map(({ number }) => `candy:${number}`));
  const held = Object.entries(account?.holdings?.amounts ?? {});
  return Object.fromEntries(held.filter(([name]) => !name.startsWith('candy:') || candies.has(name)));
}

/** `scanPresent` is called once the backup has been read. */
export async function planRestore(
  areas: readonly Area[],
  trainerId: string,
  backupRecords: Batches,
  scanPresent: () => Batches,
  now: number,
): Promise<RestorePlan | CannotRestore> {
  const then = await survey(areas, backupRecords, trainerId, new Set());
  const backup = saveOf(areas, then.own);
  const needed = backup.unreadable.filter(({ kind }) => kind.whenUnreadable === 'fail' && kind.whenRestored !== 'keep');
  if (needed.length > 0) return { cannot: 'damaged-backup', keys: needed.map(({ key }) => key) };
  if (!backup.trainer) return { cannot: 'not-in-backup' };

  const surveyed = await survey(areas, scanPresent(), trainerId, idsOf(backup.pokemon));
  const present = saveOf(areas, surveyed.own);
  const deleted = stillKept(surveyed.deletedAccount, now);

  const stillTheirs = idsOf(present.pokemon);
  const missing = backup.pokemon.filter(({ id }) => !stillTheirs.has(id) && !surveyed.withOthers.has(id));
  const returning = lostPokemon(areas, missing, backup, present, deleted?.holdings ?? null);
  const returningIds = idsOf(returning);
  const regained = plus(amountsLostToDeletion(deleted, [backup, present]), amountsLostToDamage(backup, present));
  const lostBoards = Object.keys(then.lines).filter((serverId) => !(serverId in surveyed.lines));
  return {
    backup: { ...backup, trainer: backup.trainer },
    present,
    surveyed,
    returning,
    unaccounted: missing.filter(({ id }) => !returningIds.has(id)),
    changedHands: backup.pokemon.filter(({ id }) => surveyed.withOthers.has(id)),
    regained,
    withheld: minus(backup.amounts, plus(present.amounts, regained)),
    boardsToRejoin: lostBoards.filter((serverId) => surveyed.serversWithBoards.has(serverId)),
  };
}
