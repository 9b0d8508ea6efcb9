// Carries out a plan to restore one trainer, in one commit.
import { isDeepStrictEqual } from 'node:util';
import { ENGLISH } from '../../content/languages.ts';
import { markCaught } from '../../engine/collection/pokedex.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { stalls } from '../../store/records/market.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Transaction } from '../../store/transaction.ts';
import { addManyToBox } from '../collection/box.ts';
import { editEntry } from '../collection/dex.ts';
import { forgiving } from '../damage/forgiving.ts';
import type { Game } from '../game.ts';
import { joinBoards, postStanding } from '../server/standings.ts';
import { loneTurn } from '../turn.ts';
import type { RestorePlan } from './plan.ts';
import type { OwnRecord } from './save.ts';

/** Whether the trainer's records are still those that the plan was made from. Reading them takes the trainer's lock. */
async function isStillPresent(tx: Transaction, { backup, present }: RestorePlan): Promise<boolean> {
  const { id } = backup.trainer;
  const expected: Omit<OwnRecord, 'key'>[] = [{ kind: trainers, id, value: present.trainer }, ...present.records];
  if (!present.records.some(({ kind }) => kind === stalls)) expected.push({ kind: stalls, id, value: undefined });
  for (const record of expected) {
    const stored = await forgiving(tx, id).get<unknown>(record.kind, record.id);
    if (!isDeepStrictEqual(stored, record.value)) return false;
  }
  return true;
}

/** The backup's progress, with the present's links to other records and its guards against acting twice. */
function restoredTrainer({ backup, present, surveyed, box }: RestorePlan, now: number): Trainer {
  const then = structuredClone(backup.trainer);
  const latest = present.trainer ?? then;
  const heldIds = new Set(box.map(({ id }) => id));
  const partners = [...surveyed.partnerIds].map((id) => [id, latest.partners[id] ?? now]);
  return {
    ...then,
    name: latest.name,
    box: [],
    encounter: null,
    team: then.team.filter((id) => heldIds.has(id)),
    daily: latest.daily.day > then.daily.day ? latest.daily : then.daily,
    receipts: latest.receipts,
    spawnGuesses: latest.spawnGuesses,
    partners: Object.fromEntries(partners),
    boards: { ...present.trainer?.boards, ...surveyed.lines },
  };
}

/** Says false, and changes nothing, if the trainer has played since the plan was made. */
export function restoreTrainer(game: Game, plan: RestorePlan): Promise<boolean> {
  return game.store.transact(async (tx) => {
    const unchanged = await isStillPresent(tx, plan);
    if (!unchanged) return false;
    for (const { kind, id } of plan.deleted) tx.delete(kind, id);
    for (const { kind, id, value } of plan.copied) tx.set(kind, id, structuredClone(value));

    const trainer = restoredTrainer(plan, game.now());
    tx.set(trainers, trainer.id, trainer);
    const turn = loneTurn(game, tx, trainer, ENGLISH);
    await addManyToBox(turn, plan.box);
    for (const pokemon of plan.newer) markCaught(trainer, await editEntry(turn, pokemon));

    await joinBoards(turn, null);
    for (const serverId of plan.boardsToRejoin) await joinBoards(turn, serverId);
    await postStanding(turn);
    return true;
  });
}
