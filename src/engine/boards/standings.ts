import { z } from 'zod';
import { count } from '../fields.ts';
import type { Trainer } from '../trainer.ts';
import { tallySchema, weeklyScore } from './tally.ts';

export interface Board {
  /** Its words are the messages under `leaderboard.<id>`. */
  id: string;
  emoji: string;
  /** The command where a trainer improves their score. */
  playAt: string;
  /** Null keeps the trainer off the board. */
  scoreOf(standing: Standing, day: number): number | null;
  lowestWins?: true;
  weekly?: true;
}

/** One trainer's line on a server's leaderboards. It names some modes' scores, for the reason given at `Trainer`. */
export const standingSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  pokedex: count,
  streak: count,
  dailyDay: count,
  dailyRounds: count.nullable(),
  trail: count,
  rating: z.int().nullable(),
  mastered: count.optional(),
  ...tallySchema.shape,
});
export type Standing = z.infer<typeof standingSchema>;

export interface Placing {
  id: string;
  name: string;
  score: number;
  /** Equal scores share a place. */
  place: number;
}

/** The part of a line that comes from the trainer's own record. */
export function standingOf(trainer: Trainer): Standing {
  const standing: Standing = {
    id: trainer.id,
    name: trainer.name,
    pokedex: trainer.speciesCaught,
    streak: trainer.bestStreak,
    dailyDay: trainer.daily.day,
    dailyRounds: trainer.daily.rounds,
    trail: trainer.trailBest,
    rating: trainer.ratedDuels > 0 ? trainer.rating : null,
  };
  if (trainer.speciesMastered) standing.mastered = trainer.speciesMastered;
  return standing;
}

export function hasAnyScore({ pokedex, dailyRounds, trail, rating }: Standing): boolean {
  return pokedex > 0 || trail > 0 || dailyRounds !== null || rating !== null;
}

/** A line that is on no board. */
export function withoutScores({ id, name }: Standing): Standing {
  return { id, name, pokedex: 0, streak: 0, dailyDay: 0, dailyRounds: null, trail: 0, rating: null };
}

/** The board of a deed that `postWin` counts. */
export function weeklyBoard(deed: string, emoji: string, playAt: string): Board {
  const scoreOf = (standing: Standing, day: number): number | null => weeklyScore(standing, day, deed) || null;
  return { id: `week-${deed}`, emoji, playAt, scoreOf, weekly: true };
}

export const CORE_BOARDS: readonly [Board, ...Board[]] = [
  { id: 'pokedex', emoji: '📕', playAt: 'search', scoreOf: ({ pokedex }) => pokedex || null },
  { id: 'streak', emoji: '🔥', playAt: 'search', scoreOf: ({ streak }) => streak || null },
  { id: 'mastery', emoji: '🌟', playAt: 'search', scoreOf: ({ mastered }) => mastered ?? null },
  weeklyBoard('species', '🌱', 'search'),
  weeklyBoard('spawns', '⚡', 'search'),
];

function beats(board: Board, score: number, other: number): boolean {
  return board.lowestWins ? score < other : score > other;
}

const TOP_PLACES = 10;

export interface Leaderboard {
  /** Its id. */
  board: string;
  top: Placing[];
  own: Placing | undefined;
  /** How many trainers have a score on this board. */
  ranked: number;
  /** The day that it was ranked for. */
  day: number;
  /** Set when the server's managers have taken the asker off its boards. */
  unranked?: true;
}

/** Ranks a server's lines in one pass, with `own` in place of whatever they say about the trainer who asks. */
export function rank(lines: readonly Standing[], own: Standing, board: Board, day: number): Leaderboard {
  const { scoreOf } = board;
  const ownScore = scoreOf(own, day);
  let leaders: Omit<Placing, 'place'>[] = [];
  let ranked = 0;
  let ahead = 0;

  function enter(line: Standing): void {
    const score = scoreOf(line, day);
    if (score === null) return;
    ranked++;
    if (ownScore !== null && beats(board, score, ownScore)) ahead++;
    const last = leaders[TOP_PLACES - 1];
    if (last && !beats(board, score, last.score)) return;
    const above = leaders.filter((leader) => !beats(board, score, leader.score));
    leaders = [...above, { id: line.id, name: line.name, score }, ...leaders.slice(above.length)].slice(0, TOP_PLACES);
  }

  // The asker goes in first, and so is listed first among equals.
  enter(own);
  for (const line of lines) {
    if (line.id !== own.id) enter(line);
  }

  const top = leaders.map((one) => ({ ...one, place: 1 + leaders.findIndex(({ score }) => score === one.score) }));
  const ownPlace = ownScore === null ? undefined : { id: own.id, name: own.name, score: ownScore, place: 1 + ahead };
  return { board: board.id, top, own: ownPlace, ranked, day };
}
