import { isDeepStrictEqual } from 'node:util';
import type { Guest } from '../engine/meeting.ts';
import { type Standing, standingOf } from '../engine/server/standings.ts';
import { newTrainer, type Trainer } from '../engine/trainer.ts';
import { trainers } from '../store/records/trainer.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Visit } from './game.ts';
import { joinBoards, postStanding } from './server/standings.ts';
import type { Turn } from './turn.ts';

/**
 * Every use case runs through here: it locks and loads the trainer, runs `work`, updates the leaderboards, and commits
 * all of it or, after a refusal, none. `work` may run more than once. A newcomer who only looks is never stored.
 */
export function play<T>(visit: Visit, work: (turn: Turn) => Promise<T>): Promise<T> {
  return visit.game.store.transact((tx) => playWithin(tx, visit, work));
}

/** The same, within a transaction that the caller has opened. */
export async function playWithin<T>(tx: Transaction, visit: Visit, work: (turn: Turn) => Promise<T>): Promise<T> {
  const { game, language } = visit;
  const now = game.now();
  const standingsBefore = new Map<Trainer, Standing>();

  async function involve({ id, name }: Guest): Promise<Turn> {
    const trainer = await tx.edit(trainers, id, () => newTrainer(id, name));
    if (!standingsBefore.has(trainer)) standingsBefore.set(trainer, standingOf(trainer));
    return { game, tx, now, trainer, language, involve };
  }

  const turn = await involve(visit.user);
  turn.trainer.name = visit.user.name;
  const result = await work(turn);

  for (const [trainer, before] of standingsBefore) {
    const changed = !isDeepStrictEqual(standingOf(trainer), before);
    // Somebody who was only invited to something has not played here.
    const played = changed || trainer === turn.trainer;
    if (played) await joinBoards({ ...turn, trainer }, visit.serverId);
    if (changed) await postStanding({ ...turn, trainer });
  }
  return result;
}
