import { isDeepStrictEqual } from 'node:util';
import { type Achievement, newlyMet } from '../engine/goals/achievements.ts';
import { countersOf } from '../engine/goals/measures.ts';
import type { Guest } from '../engine/meeting.ts';
import { isRefused } from '../engine/refusal.ts';
import { type Standing, standingOf } from '../engine/server/standings.ts';
import { newTrainer, type Trainer } from '../engine/trainer.ts';
import { trainers } from '../store/records/trainer.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Visit } from './game.ts';
import { withCoinsOwed } from './goals/prizes.ts';
import { type CoinFlow, countCoins } from './host/usage.ts';
import { asShownHere } from './mod/censor.ts';
import { joinBoards, postStanding } from './server/standings.ts';
import { tallyUp } from './server/tally.ts';
import type { Turn } from './turn.ts';

/** What one run of a move notes, to be acted on only once it is saved. */
interface Notes {
  /** The achievements that the visit's user has earned. */
  earned: Achievement[];
  coinFlow: CoinFlow;
}

function newNotes(): Notes {
  return { earned: [], coinFlow: { made: 0, spent: 0 } };
}

/**
 * Every use case runs through here: it locks and loads the trainer, runs `work`, updates the leaderboards, and commits
 * all of it or, after a refusal, none. `work` may run more than once. A newcomer who only looks is never stored.
 * The result comes without the players' text that the server does not show, so it is for showing and never for saving.
 */
export async function play<T>(visit: Visit, work: (turn: Turn) => Promise<T>): Promise<T> {
  let notes = newNotes();
  let trainersRead: Iterable<string> = [];
  const result = await visit.game.store.transact((tx) => {
    // An earlier run may have been given up, and what it noted did not happen.
    notes = newNotes();
    trainersRead = tx.trainerIds;
    return playWithin(tx, visit, work, notes);
  });
  if (!isRefused(result)) {
    visit.earned?.push(...notes.earned);
    countCoins(visit.game, notes.coinFlow);
  }
  return asShownHere(visit, result, trainersRead);
}

/** Shows on the leaderboards what a move has changed for one of its trainers. */
async function updateBoards(turn: Turn, before: Standing, visit: Visit): Promise<void> {
  const { trainer } = turn;
  const changed = !isDeepStrictEqual(standingOf(trainer), before);
  const newSpecies = trainer.speciesCaught - before.pokedex;
  if (newSpecies > 0) await tallyUp(turn, 'species', newSpecies);
  // Somebody who was only invited to something has not played here.
  const played = changed || trainer.id === visit.user.id;
  if (played) await joinBoards(turn, visit.serverId);
  if (changed) await postStanding(turn);
}

/** Runs a move within a transaction that the caller has opened. Its result is not yet fit to show: see {@link play}. */
export async function playWithin<T>(
  tx: Transaction,
  visit: Visit,
  work: (turn: Turn) => Promise<T>,
  { earned, coinFlow }: Notes = newNotes(),
): Promise<T> {
  const { game, serverId, moderation, language } = visit;
  const now = game.now();
  const standingsBefore = new Map<Trainer, Standing>();

  async function involve({ id, name }: Guest): Promise<Turn> {
    const trainer = await tx.edit(trainers, id, () => newTrainer(id, name));
    if (!standingsBefore.has(trainer)) standingsBefore.set(trainer, standingOf(trainer));
    return {
      game,
      serverId,
      moderation,
      tx,
      now,
      trainer,
      language,
      involve,
      coinFlow,
      earned: id === visit.user.id ? earned : [],
    };
  }

  const turn = await involve(visit.user);
  turn.trainer.name = visit.user.name;
  const countersBefore = countersOf(turn.trainer);
  const result = await work(turn);
  earned.push(...newlyMet(countersBefore, countersOf(turn.trainer)));
  if (earned.length > 0) earned.splice(0, earned.length, ...(await withCoinsOwed(turn, earned)));

  for (const [trainer, before] of standingsBefore) await updateBoards({ ...turn, trainer }, before, visit);
  visit.decidedAt = performance.now();
  return result;
}
