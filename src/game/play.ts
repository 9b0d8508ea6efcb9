import type { Guest } from '../engine/meeting.ts';
import { isRefused } from '../engine/refusal.ts';
import { newTrainer, type Trainer } from '../engine/trainer.ts';
import { trainers } from '../store/records/trainer.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Area, Visit } from './game.ts';
import type { Turn } from './turn.ts';

/** An area that has a part in every move. */
export interface FollowsMoves extends Area {
  /** Called as each trainer joins a move. What it gives is run after the move's work, and is saved with it. */
  watch?(turn: Turn, visit: Visit): () => Promise<void>;
  /** Gives a move's result as it may be shown. `authors` are the trainers whose records the move read. */
  beforeShowing?<View>(visit: Visit, view: View, authors: Iterable<string>): View;
}

type Effect = (visit: Visit) => void;

/**
 * Makes a trainer's move: it loads the trainer, runs `work`, and commits all of it or, after a refusal, none.
 * `work` may run more than once. A newcomer who only looks is never stored. The result is for showing and never for
 * saving, since an area may have taken players' text out of it.
 */
export async function play<T>(visit: Visit, work: (turn: Turn) => Promise<T>): Promise<T> {
  const areas: readonly FollowsMoves[] = visit.game.areas;
  let effects: Effect[] = [];
  let trainersRead: Iterable<string> = [];
  let result = await visit.game.store.transact((tx) => {
    // An earlier run may have been given up, and what it noted did not happen.
    effects = [];
    trainersRead = tx.trainerIds;
    return playWithin(tx, visit, work, effects);
  }, visit.freeSlot);
  if (!isRefused(result)) {
    for (const effect of effects) effect(visit);
  }
  for (const { beforeShowing } of areas) {
    if (beforeShowing) result = beforeShowing(visit, result, trainersRead);
  }
  return result;
}

/** Runs a move within a transaction that the caller has opened. Its result is not yet fit to show: see {@link play}. */
export async function playWithin<T>(
  tx: Transaction,
  visit: Visit,
  work: (turn: Turn) => Promise<T>,
  effects: Effect[] = [],
): Promise<T> {
  const { game, serverId, moderation, language } = visit;
  const areas: readonly FollowsMoves[] = game.areas;
  const now = game.now();
  const watched = new Set<Trainer>();
  const closingSteps: (() => Promise<void>)[] = [];

  function onceSaved(effect: Effect): void {
    effects.push(effect);
  }

  async function involve({ id, name }: Guest): Promise<Turn> {
    const trainer = await tx.edit(trainers, id, () => newTrainer(id, name));
    const turn: Turn = { game, serverId, moderation, tx, now, trainer, language, involve, onceSaved };
    if (watched.has(trainer)) return turn;
    watched.add(trainer);
    for (const { watch } of areas) {
      if (watch) closingSteps.push(watch(turn, visit));
    }
    return turn;
  }

  const turn = await involve(visit.user);
  turn.trainer.name = visit.user.name;
  const result = await work(turn);
  for (const step of closingSteps) await step();
  visit.decidedAt = performance.now();
  return result;
}
