// Carries out a plan to restore one trainer, in one commit.

import { isDeepStrictEqual } from 'node:util';
import { ENGLISH } from '../../content/languages.ts';
import { dayOf } from '../../engine/calendar.ts';
import { markCaught } from '../../engine/collection/pokedex.ts';
import { usedUp } from '../../engine/limits/allowances.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { dexPages } from '../../store/records/collection.ts';
import { dailyUses, deletedAccounts, paidPrizes } from '../../store/records/limits.ts';
import { trainers } from '../../store/records/trainer.ts';
import { sentPages, transferLogs } from '../../store/records/transfer.ts';
import type { Transaction } from '../../store/transaction.ts';
import { joinBoards, postStanding } from '../boards/standings.ts';
import { addManyToBox } from '../collection/box.ts';
import { editEntry, readDex } from '../collection/dex.ts';
import { forgiving } from '../damage/forgiving.ts';
import type { Game } from '../game.ts';
import { deletedAccountId, readDeletedAccount, saveDeletedAccount } from '../limits/deleted-accounts.ts';
import { loneTurn, type Turn } from '../turn.ts';
import { addAmounts, fingerprintOf, minus, unlessEmpty } from './holdings.ts';
import type { RestorePlan } from './plan.ts';
import { readable } from './save.ts';

/** Whether the records are still those that the plan was made from. Reading them takes the trainer's lock. */
async function isStillPresent(tx: Transaction, { backup, present, surveyed }: RestorePlan): Promise<boolean> {
  const trainerId = backup.trainer.id;
  const expected = new Map(present.records.map(({ key, value }) => [key, value]));
  for (const { kind, id, key } of [...backup.records, ...present.records]) {
    const stored = await forgiving(tx, trainerId).get<unknown>(kind, id);
    if (!isDeepStrictEqual(stored, expected.get(key))) return false;
  }
  return isDeepStrictEqual(await tx.get(deletedAccounts, deletedAccountId(trainerId)), surveyed.deletedAccount);
}

/** Does to each record what its kind declares. One that cannot be read is removed first. */
function repairRecords(tx: Transaction, { backup, present }: RestorePlan): void {
  for (const { kind, id, value } of present.records) {
    if (value === undefined || kind.whenRestored === 'rebuild') tx.delete(kind, id);
  }
  const presentValues = new Map(present.records.map(({ key, value }) => [key, value]));
  for (const { kind, id, key, value } of backup.records) {
    if (value === undefined || typeof kind.whenRestored === 'string') continue;
    tx.set(kind, id, structuredClone(kind.whenRestored.repair(value, presentValues.get(key))));
  }
}

/** Undo is closed if a part of it is damaged, or if it could bring back a Pokémon that is returning anyway. */
function closeUndoIfUnsafe(tx: Transaction, { present }: RestorePlan, returning: readonly Pokemon[]): void {
  const kinds: RecordKind<unknown>[] = [transferLogs, sentPages];
  const records = present.records.filter(({ kind }) => kinds.includes(kind));
  const sent = readable(records, sentPages).flat();
  const sentIds = new Set(sent.map(({ id }) => id));
  const isUnsafe = records.some(({ value }) => value === undefined) || returning.some(({ id }) => sentIds.has(id));
  if (!isUnsafe) return;
  for (const { kind, id } of records) tx.delete(kind, id);
}

async function recountDex(turn: Turn, { backup, present }: RestorePlan): Promise<void> {
  const { trainer } = turn;
  const records = [...present.records, ...backup.records];
  const pages = records.filter(({ kind, value }) => kind === dexPages && value !== undefined);
  trainer.dexPages = [...new Set(pages.map(({ id }) => Number(id.split(':')[1])))];
  delete trainer.dexLines;
  const dex = await readDex(turn);
  trainer.speciesSeen = dex.length;
  trainer.speciesCaught = dex.filter(({ caught }) => caught).length;
  delete trainer.speciesKnown;
  const mastered = dex.filter((entry) => entry.mastered).length;
  if (mastered > 0 || trainer.speciesMastered) trainer.speciesMastered = mastered;
  for (const pokemon of present.pokemon)
    markCaught(trainer, await editEntry(turn, pokemon), pokemon.form, pokemon.shiny);
}

/** A team that the trainer has chosen since stands. */
async function rebuildBox(turn: Turn, { backup, present }: RestorePlan, returning: readonly Pokemon[]): Promise<void> {
  const { trainer } = turn;
  const box = [...present.box, ...returning];
  trainer.box = [];
  await addManyToBox(turn, box);
  const heldIds = new Set(box.map(({ id }) => id));
  const team = trainer.team.length === 0 && returning.length > 0 ? backup.trainer.team : trainer.team;
  trainer.team = team.filter((id) => heldIds.has(id));
}

/** Points the trainer's record at the trades, duels and leaderboards that name them. */
async function relink(turn: Turn, { present, surveyed, boardsToRejoin }: RestorePlan): Promise<void> {
  const { trainer, now } = turn;
  trainer.partners = Object.fromEntries([...surveyed.partnerIds].map((id) => [id, trainer.partners[id] ?? now]));
  trainer.boards = { ...present.trainer?.boards, ...surveyed.lines };
  await joinBoards(turn, null);
  for (const serverId of boardsToRejoin) await joinBoards(turn, serverId);
  await postStanding(turn);
}

/** Strikes what has come back from what a deletion took, so that it comes back once. Its prizes stay paid for good. */
async function settleDeletion(turn: Turn, { regained }: RestorePlan, returning: readonly Pokemon[]): Promise<void> {
  const { tx, trainer } = turn;
  const account = await readDeletedAccount(turn);
  if (!account) return;
  Object.assign(await tx.edit(paidPrizes, trainer.id, () => ({})), account.prizes);
  const returned = new Set(returning.map(fingerprintOf));
  const { pokemon = [], amounts = {} } = account.holdings ?? {};
  const rest = { pokemon: pokemon.filter((one) => !returned.has(one)), amounts: minus(amounts, regained) };
  saveDeletedAccount(turn, { ...account, prizes: {}, holdings: unlessEmpty(rest) });
}

/** Says false, and changes nothing, if the trainer has played since the plan was made. */
export function restoreTrainer(game: Game, plan: RestorePlan, returning = plan.returning): Promise<boolean> {
  return game.store.transact(async (tx) => {
    const unchanged = await isStillPresent(tx, plan);
    if (!unchanged) return false;
    repairRecords(tx, plan);
    closeUndoIfUnsafe(tx, plan, returning);
    const hadLostLimits = plan.present.unreadable.some(({ kind }) => kind === dailyUses);
    if (hadLostLimits) tx.set(dailyUses, plan.backup.trainer.id, usedUp(dayOf(game.now())));

    const trainer = await tx.edit(trainers, plan.backup.trainer.id, () => structuredClone(plan.backup.trainer));
    const turn = loneTurn(game, tx, trainer, ENGLISH);
    await recountDex(turn, plan);
    await rebuildBox(turn, plan, returning);
    await addAmounts(turn, plan.regained);
    await settleDeletion(turn, plan, returning);
    await relink(turn, plan);
    return true;
  });
}
