import type { Trainer } from '../trainer.ts';
import { type Tally, weeklyScore } from './tally.ts';

export const BOARDS = [
  'pokedex',
  'streak',
  'daily',
  'trail',
  'duel',
  'raids',
  'week-species',
  'week-spawns',
  'week-raids',
] as const;
export type Board = (typeof BOARDS)[number];

/** One trainer's line on a server's leaderboards. */
export interface Standing extends Tally {
  id: string;
  name: string;
  pokedex: number;
  streak: number;
  dailyDay: number;
  dailyRounds: number | null;
  trail: number;
  rating: number | null;
}

export interface Place {
  id: string;
  name: string;
  score: number;
  /** Equal scores share a place. */
  place: number;
}

/** The part of a line that comes from the trainer's own record. */
export function standingOf(trainer: Trainer): Standing {
  return {
    id: trainer.id,
    name: trainer.name,
    pokedex: trainer.speciesCaught,
    streak: trainer.bestStreak,
    dailyDay: trainer.daily.day,
    dailyRounds: trainer.daily.rounds,
    trail: trainer.trailBest,
    rating: trainer.ratedDuels > 0 ? trainer.rating : null,
  };
}

export function hasAnyScore({ pokedex, dailyRounds, trail, rating }: Standing): boolean {
  return pokedex > 0 || trail > 0 || dailyRounds !== null || rating !== null;
}

/** A line that is on no board. */
export function withoutScores({ id, name }: Standing): Standing {
  return { id, name, pokedex: 0, streak: 0, dailyDay: 0, dailyRounds: null, trail: 0, rating: null };
}

/** A trainer's score on each board, on a given day. Null keeps them off it. */
const SCORES: Record<Board, (standing: Standing, day: number) => number | null> = {
  pokedex: ({ pokedex }) => (pokedex > 0 ? pokedex : null),
  streak: ({ streak }) => (streak > 0 ? streak : null),
  daily: ({ dailyDay, dailyRounds }, day) => (dailyDay === day ? dailyRounds : null),
  trail: ({ trail }) => (trail > 0 ? trail : null),
  duel: ({ rating }) => rating,
  raids: ({ raids }) => raids ?? null,
  'week-species': (standing, day) => weeklyScore(standing, day, 'species') || null,
  'week-spawns': (standing, day) => weeklyScore(standing, day, 'spawns') || null,
  'week-raids': (standing, day) => weeklyScore(standing, day, 'raids') || null,
};

/** The fewest rounds win the puzzle, and the highest score wins the other boards. */
function beats(board: Board, score: number, other: number): boolean {
  return board === 'daily' ? score < other : score > other;
}

const TOP_PLACES = 10;

export interface Leaderboard {
  board: Board;
  top: Place[];
  own: Place | undefined;
  /** How many trainers have a score on this board. */
  ranked: number;
  /** The day that it was ranked for. */
  day: number;
  /** Set when the server's managers have taken the asker off its boards. */
  unranked?: true;
}

/** Ranks a server's lines in one pass, with `own` in place of whatever they say about the trainer who asks. */
export function rank(lines: readonly Standing[], own: Standing, board: Board, day: number): Leaderboard {
  const scoreOf = SCORES[board];
  const ownScore = scoreOf(own, day);
  let leaders: Omit<Place, 'place'>[] = [];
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
  return { board, top, own: ownPlace, ranked, day };
}
