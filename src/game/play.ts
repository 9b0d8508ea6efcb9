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
import { type CoinFlow, countCoins } from './host/usage.ts';
import { asShownHere } from './mod/censor.ts';
import { joinBoards, postStanding } from './server/standings.ts';
import { tallyUp } from './server/tally.ts';
import type { Turn } from './turn.ts';

/**
 * Every use case runs through here: it locks and loads the trainer, runs `work`, updates the leaderboards, and commits
 * all of it or, after a refusal, none. `work` may run more than once. A newcomer who only looks is never stored.
 * The result comes without the players' text that the server does not show, so it is for showing and never for saving.
 */
export async function play<T>(visit: Visit, work: (turn: Turn) => Promise<T>): Promise<T> {
  let earned: Achievement[] = [];
  let coinFlow: CoinFlow = { made: 0, spent: 0 };
  let authors: Iterable<string> = [];
  const result = await visit.game.store.transact((tx) => {
    earned = [];
    coinFlow = { made: 0, spent: 0 };
    authors = tx.trainerIds;
    return playWithin(tx, visit, work, earned, coinFlow);
  });
  if (isRefused(result)) return asShownHere(visit, result, authors);
  visit.earned?.push(...earned);
  countCoins(visit.game, coinFlow);
  return asShownHere(visit, result, authors);
}

/** The same, within a transaction that the caller has opened. It adds the achievements that the user earns to `earned`. */
export async function playWithin<T>(
  tx: Transaction,
  visit: Visit,
  work: (turn: Turn) => Promise<T>,
  earned: Achievement[] = [],
  coinFlow: CoinFlow = { made: 0, spent: 0 },
): Promise<T> {
  const { game, language } = visit;
  const now = game.now();
  const standingsBefore = new Map<Trainer, Standing>();

  async function involve({ id, name }: Guest): Promise<Turn> {
    const trainer = await tx.edit(trainers, id, () => newTrainer(id, name));
    if (!standingsBefore.has(trainer)) standingsBefore.set(trainer, standingOf(trainer));
    return { game, tx, now, trainer, language, involve, coinFlow, earned: id === visit.user.id ? earned : [] };
  }

  const turn = await involve(visit.user);
  turn.trainer.name = visit.user.name;
  const countersBefore = countersOf(turn.trainer);
  const result = await work(turn);
  earned.push(...newlyMet(countersBefore, countersOf(turn.trainer)));

  for (const [trainer, before] of standingsBefore) {
    const changed = !isDeepStrictEqual(standingOf(trainer), before);
    const newSpecies = trainer.speciesCaught - before.pokedex;
    if (newSpecies > 0) await tallyUp({ ...turn, trainer }, 'species', newSpecies);
    // Somebody who was only invited to something has not played here.
    const played = changed || trainer === turn.trainer;
    if (played) await joinBoards({ ...turn, trainer }, visit.serverId);
    if (changed) await postStanding({ ...turn, trainer });
  }
  return result;
}
