import type { Trainer } from '../trainer.ts';

export const BOARDS = ['pokedex', 'streak', 'daily', 'trail', 'duel'] as const;
export type Board = (typeof BOARDS)[number];

/** One trainer's line on a server's leaderboards. */
export interface Standing {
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

function scoreOn(board: Board, standing: Standing, day: number): number | null {
  if (board === 'daily') return standing.dailyDay === day ? standing.dailyRounds : null;
  return board === 'duel' ? standing.rating : standing[board] || null;
}

/** Best first: the fewest rounds for the puzzle, and the highest score on the other boards. */
export function rank(standings: readonly Standing[], board: Board, day: number): Place[] {
  const places = standings
    .flatMap((standing) => {
      const score = scoreOn(board, standing, day);
      return score === null ? [] : [{ id: standing.id, name: standing.name, score, place: 0 }];
    })
    .sort((a, b) => (board === 'daily' ? a.score - b.score : b.score - a.score));
  for (const [at, entry] of places.entries()) {
    const above = places[at - 1];
    entry.place = above?.score === entry.score ? above.place : at + 1;
  }
  return places;
}
