import { type Battle, isOver, startBattle } from '../../../engine/battle/battle.ts';
import { classicRules } from '../../../engine/battle/classic-rules.ts';
import { tooSoonToPost } from '../../../engine/battle/posting.ts';
import { type Review, reviewBattle } from '../../../engine/battle/review.ts';
import { isFutureDay } from '../../../engine/calendar.ts';
import { isRefused, type Refusal } from '../../../engine/refusal.ts';
import { type BattleNote, type BattlePress, pressBattle } from '../../../game/battle/battle-move.ts';
import { earnCoins } from '../../../game/coins/coins.ts';
import type { Visit } from '../../../game/game.ts';
import { keptLimitsOf } from '../../../game/limits/kept-limits.ts';
import { play } from '../../../game/play.ts';
import { think } from '../../../game/slices.ts';
import type { Turn } from '../../../game/turn.ts';
import { type DailyAttempt, dailyAttempts } from '../records.ts';
import { dailyCoins } from '../rules/puzzle.ts';
import { correctFutureResult, dailyStreak, recordDaily } from '../rules/results.ts';
import { isToday, todaysPuzzle } from './puzzle.ts';

const EARLIER_PUZZLE: Refusal = { refused: 'earlier-battle', mode: 'daily' };

export interface DailyView {
  attempt: DailyAttempt;
  /** The one to show: the attempt that counts, or a practice. */
  battle: Battle;
  streak: number;
  note?: BattleNote;
  questDone?: boolean;
  /** Of the attempt that counts, when the battle to show is over. */
  review?: Review;
}

/** Which puzzle a Share or Practise button is for. Some posted buttons name only their battle. */
export interface PuzzlePrompt {
  battleId: string;
  day: number | undefined;
}

type Result = DailyView | Refusal;

function viewOf({ trainer }: Turn, attempt: DailyAttempt, battle: Battle, note?: BattleNote): DailyView {
  return { attempt, battle, note, streak: dailyStreak(trainer.daily, attempt.day) };
}

/** The solver runs after the commit, when no lock is held. */
async function playThenReview(visit: Visit, work: (turn: Turn) => Promise<Result>): Promise<Result> {
  const view = await play(visit, (turn) => {
    correctFutureResult(turn.trainer.daily, turn.now);
    return work(turn);
  });
  if (isRefused(view) || !isOver(view.battle)) return view;
  return { ...view, review: await think(reviewBattle(view.attempt.battle)) };
}

export async function openDaily(visit: Visit): Promise<Result> {
  const puzzle = await todaysPuzzle(visit.game);
  if (isRefused(puzzle)) return puzzle;
  return playThenReview(visit, async (turn) => {
    const { game, tx, trainer, now } = turn;
    const { day, par, teams } = puzzle;
    const last = await tx.get(dailyAttempts, trainer.id);
    if (last && (last.day === day || isToday(last.day, now))) return viewOf(turn, last, last.practice ?? last.battle);
    const limits = await keptLimitsOf(turn, trainer.id);
    if (limits?.puzzleDay === day) return { refused: 'puzzle-used', until: limits.until };
    const battle = startBattle(game.newId(), teams.player, teams.cpu);
    const attempt = { day, par, battle, practice: null, sharedAt: 0, payment: null };
    tx.set(dailyAttempts, trainer.id, attempt);
    return viewOf(turn, attempt, battle);
  });
}

function withAttempt(
  visit: Visit,
  work: (turn: Turn, attempt: DailyAttempt) => Result | Promise<Result>,
): Promise<Result> {
  return playThenReview(visit, async (turn) => {
    const attempt = await turn.tx.edit(dailyAttempts, turn.trainer.id);
    if (!attempt || isFutureDay(attempt.day, turn.now)) return EARLIER_PUZZLE;
    return work(turn, attempt);
  });
}

/** A day pays once, even if a wrong clock has brought it round a second time. */
async function settle(turn: Turn, attempt: DailyAttempt): Promise<void> {
  const { daily } = turn.trainer;
  const coins = daily.day === attempt.day ? 0 : dailyCoins(turn.game.content.rules, attempt.battle, attempt.par);
  if (coins > 0) attempt.payment = await earnCoins(turn, 'daily', coins);
  recordDaily(daily, attempt.day, attempt.battle);
}

export function pressDaily(visit: Visit, press: BattlePress): Promise<Result> {
  return withAttempt(visit, async (turn, attempt) => {
    const battle = attempt.practice?.id === press.activity ? attempt.practice : attempt.battle;
    const isPractice = battle !== attempt.battle;
    const outcome = pressBattle(turn, battle, press, classicRules, 'daily', { isPractice });
    if (isRefused(outcome)) return outcome;
    if (outcome.ended && !isPractice) await settle(turn, attempt);
    return { ...viewOf(turn, attempt, battle, outcome.note), questDone: outcome.questDone };
  });
}

/** Refuses unless the prompt is for this puzzle, and the attempt that counts is over. */
function checkFinished({ day, battle, practice }: DailyAttempt, prompt: PuzzlePrompt): Refusal | undefined {
  const isThisPuzzle = prompt.day === day || prompt.battleId === battle.id || prompt.battleId === practice?.id;
  if (!isThisPuzzle) return EARLIER_PUZZLE;
  return isOver(battle) ? undefined : { refused: 'puzzle-unfinished' };
}

export function practiseDaily(visit: Visit, prompt: PuzzlePrompt): Promise<Result> {
  return withAttempt(visit, (turn, attempt) => {
    const refusal = checkFinished(attempt, prompt);
    if (refusal) return refusal;
    if (attempt.practice && !isOver(attempt.practice)) return viewOf(turn, attempt, attempt.practice, 'under-way');
    const { player, cpu } = attempt.battle.opening;
    attempt.practice = startBattle(turn.game.newId(), player, cpu);
    return viewOf(turn, attempt, attempt.practice);
  });
}

/** Gives the attempt that counts, whatever practice has followed it. */
export async function shareDaily(visit: Visit, prompt: PuzzlePrompt): Promise<Result> {
  if (visit.forcedPrivate) return { refused: 'forced-private' };
  return withAttempt(visit, (turn, attempt) => {
    const refusal = checkFinished(attempt, prompt);
    if (refusal) return refusal;
    const tooSoon = tooSoonToPost(attempt.sharedAt, turn.now);
    if (tooSoon) return tooSoon;
    attempt.sharedAt = turn.now;
    return viewOf(turn, attempt, attempt.battle);
  });
}
