import { dailyCommand } from '../../../commands/daily.ts';
import { opening } from '../../screens/profile/next-step.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { dailyData } from './moves/personal-data.ts';
import * as records from './records.ts';
import { dailyStreak } from './rules/results.ts';
import { dailyRefusals } from './screens/refusals.ts';

/** Nobody has solved this many before their first week is out. */
const SOLVED_BY_A_REGULAR = 7;

export const daily: Mode = {
  name: 'daily',
  records: kindsIn(records),
  commands: [dailyCommand],
  entrance: { to: 'daily', emoji: '🧩' },
  usefulFrom: 150,
  lines: { play: ['help.line.daily'] },
  isUnplayed: ({ daily }, day) => daily.solved > 0 && daily.day !== day,
  homeStep: (reader) => opening(reader, 'daily', reader.t('profile.next.puzzle')),
  recordLine({ daily }, { t }, day) {
    const { solved, bestStreak } = daily;
    return solved > 0 && t('profile.record.puzzles', { solved, streak: dailyStreak(daily, day), best: bestStreak });
  },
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
  refusals: dailyRefusals,
  ...dailyData,
};
