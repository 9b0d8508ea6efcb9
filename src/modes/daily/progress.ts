import type { Progress } from '../progress.ts';

export const dailyProgress: Progress = {
  achievements: [
    { id: 'puzzler', topic: 'adventures', measure: 'puzzle-streak', goal: 7, coins: 100 },
    { id: 'mastermind', topic: 'adventures', measure: 'puzzles', goal: 100, coins: 400 },
  ],
  counters: ({ daily }) => ({ puzzles: daily.solved, 'puzzle-streak': daily.bestStreak }),
  quests: [{ deed: 'daily', goal: 1, fromRank: 0, place: 2 }],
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
