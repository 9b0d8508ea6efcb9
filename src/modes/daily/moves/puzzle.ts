import { dayOf, isFutureDay } from '../../../engine/calendar.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { tooFewToBattle } from '../../../game/battle/draft.ts';
import type { Game } from '../../../game/game.ts';
import { think } from '../../../game/slices.ts';
import { puzzles } from '../records.ts';
import { composePuzzle, type Puzzle } from '../rules/puzzle.ts';

const TODAY = 'today';

/** The search under way in each game, so that a crowd at midnight starts only one. */
const searches = new WeakMap<Game, { day: number; puzzle: Promise<Puzzle | null> }>();

/** Tomorrow counts too in the last moments of a day, when another process may already have reached it. */
export function isToday(day: number, now: number): boolean {
  return day >= dayOf(now) && !isFutureDay(day, now);
}

function composeOnce(game: Game, day: number): Promise<Puzzle | null> {
  const search = searches.get(game);
  if (search?.day === day) return search.puzzle;
  const puzzle = think(composePuzzle(game.newDice(), game.catalog, day));
  searches.set(game, { day, puzzle });
  return puzzle;
}

/** The first puzzle to be stored for a day is that day's, across restarts, processes and species files. */
export async function todaysPuzzle(game: Game): Promise<Puzzle | Refusal> {
  const stored = await game.store.peek(puzzles, TODAY);
  if (stored && isToday(stored.day, game.now())) return stored;
  const refusal = tooFewToBattle(game.catalog);
  if (refusal) return refusal;
  const composed = await composeOnce(game, dayOf(game.now()));
  if (!composed) return { refused: 'no-puzzle' };
  return game.store.transact(async (tx) => {
    const storedMeanwhile = await tx.get(puzzles, TODAY);
    if (storedMeanwhile && isToday(storedMeanwhile.day, game.now())) return storedMeanwhile;
    tx.set(puzzles, TODAY, composed);
    return composed;
  });
}
