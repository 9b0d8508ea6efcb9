import type { Progress } from '../progress.ts';

/** Nobody has solved this many before their first week is out. */
const SOLVED_BY_A_REGULAR = 7;

export const dailyProgress: Progress = {
  achievements: [
    { id: 'puzzler', topic: 'adventures', measure: 'puzzle-streak', goal: 7, coins: 100 },
    { id: 'mastermind', topic: 'adventures', measure: 'puzzles', goal: 100, coins: 400 },
  ],
  counters: ({ daily }) => ({ puzzles: daily.solved, 'puzzle-streak': daily.bestStreak }),
  quests: [{ deed: 'daily', goal: 1, fromRank: 0, place: 2 }],
  // The puzzle is long and has one attempt, so it is asked only of a regular who still has that attempt.
  suitsQuests: ({ daily }, day) => daily.solved >= SOLVED_BY_A_REGULAR && daily.day !== day,
  coinSources: { daily: {} },
  boards: [
    {
      id: 'daily',
      emoji: '🧩',
      playAt: 'daily',
      scoreOf: ({ dailyDay, dailyRounds }, day) => (dailyDay === day ? dailyRounds : null),
      lowestWins: true,
    },
  ],
};
