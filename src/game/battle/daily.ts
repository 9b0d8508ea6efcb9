import { type Battle, isOver, startBattle } from '../../engine/battle/battle.ts';
import { classicRules } from '../../engine/battle/classic-rules.ts';
import { composePuzzle, type Puzzle } from '../../engine/battle/daily.ts';
import { dailyStreak, recordDaily } from '../../engine/battle/daily-record.ts';
import { type Review, reviewBattle } from '../../engine/battle/review.ts';
import { dayOf, MINUTE } from '../../engine/calendar.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type DailyAttempt, dailyAttempts, puzzles } from '../../store/records/battle.ts';
import type { Game, Visit } from '../game.ts';
import { play } from '../play.ts';
import { think } from '../slices.ts';
import type { Turn } from '../turn.ts';
import { type BattlePress, pressBattle } from './battle-move.ts';
import { tooFewToBattle } from './classic-battle.ts';

const TODAY = 'today';

export interface DailyView {
  day: number;
  par: number;
  battle: Battle;
  practice: boolean;
  streak: number;
  /** Once the attempt that counts has ended. */
  result?: { battle: Battle; review: Review };
}

/** The search under way in each game, so that a crowd at midnight starts only one. */
const composing = new WeakMap<Game, { day: number; puzzle: Promise<Puzzle | null> }>();

/** The first puzzle to be stored for a day is that day's, across restarts, processes and species files. */
async function todaysPuzzle(game: Game): Promise<Puzzle | Refusal> {
  const day = dayOf(game.now());
  const stored = await game.store.peek(puzzles, TODAY);
  if (stored && stored.day >= day) return stored;
  const refusal = tooFewToBattle(game.catalog);
  if (refusal) return refusal;
  if (composing.get(game)?.day !== day)
    composing.set(game, { day, puzzle: think(composePuzzle(game.newDice(), game.catalog, day)) });
  const composed = await composing.get(game)?.puzzle;
  if (!composed) return { refused: 'no-puzzle' };
  return game.store.transact(async (tx) => {
    const rival = await tx.get(puzzles, TODAY);
    if (rival && rival.day >= day) return rival;
    tx.set(puzzles, TODAY, composed);
    return composed;
  });
}

async function playThenReview(
  visit: Visit,
  work: (turn: Turn) => Promise<DailyAttempt | Refusal>,
): Promise<DailyView | Refusal> {
  const done = await play(visit, async (turn) => {
    const attempt = await work(turn);
    return isRefused(attempt) ? attempt : { attempt, streak: dailyStreak(turn.trainer.daily, attempt.day) };
  });
  if (isRefused(done)) return done;
  const { day, par, battle, practice } = done.attempt;
  const shown = practice ?? battle;
  const result = isOver(shown) ? { battle, review: await think(reviewBattle(battle)) } : undefined;
  return { day, par, battle: shown, practice: practice !== null, streak: done.streak, result };
}

export async function openDaily(visit: Visit): Promise<DailyView | Refusal> {
  const puzzle = await todaysPuzzle(visit.game);
  if (isRefused(puzzle)) return puzzle;
  return playThenReview(visit, async ({ game, tx, trainer }) => {
    const last = await tx.get(dailyAttempts, trainer.id);
    if (last && last.day >= puzzle.day) return last;
    const { day, par, teams } = puzzle;
    const attempt = {
      day,
      par,
      battle: startBattle(game.newId(), teams.player, teams.cpu),
      practice: null,
      sharedAt: 0,
    };
    tx.set(dailyAttempts, trainer.id, attempt);
    return attempt;
  });
}

function withAttempt(
  visit: Visit,
  work: (turn: Turn, attempt: DailyAttempt) => Refusal | undefined,
): Promise<DailyView | Refusal> {
  return playThenReview(visit, async (turn) => {
    const attempt = await turn.tx.edit(dailyAttempts, turn.trainer.id);
    return attempt ? (work(turn, attempt) ?? attempt) : { refused: 'nothing-open' };
  });
}

export function pressDaily(visit: Visit, press: BattlePress): Promise<DailyView | Refusal> {
  return withAttempt(visit, (turn, { day, battle, practice }) => {
    const result = pressBattle(turn, practice ?? battle, press, classicRules, 'daily');
    if (isRefused(result)) return result;
    if (result.ended && !practice) recordDaily(turn.trainer.daily, day, battle);
    return undefined;
  });
}

export function practiseDaily(visit: Visit): Promise<DailyView | Refusal> {
  return withAttempt(visit, ({ game }, attempt): undefined => {
    const { player, cpu } = attempt.battle.opening;
    if (isOver(attempt.practice ?? attempt.battle)) attempt.practice = startBattle(game.newId(), player, cpu);
  });
}

export function shareDaily(visit: Visit): Promise<DailyView | Refusal> {
  return withAttempt(visit, ({ now }, attempt) => {
    if (!isOver(attempt.practice ?? attempt.battle)) return { refused: 'bad-choice' };
    // A double press posts once, but a post that Discord lost can be made again.
    if (now - attempt.sharedAt < MINUTE) return { refused: 'already-done' };
    attempt.sharedAt = now;
    return undefined;
  });
}
