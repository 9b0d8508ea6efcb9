import { dailyCommand } from '../../../commands/daily.ts';
import { opening } from '../../screens/profile/next-step.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { dailyData } from './moves/personal-data.ts';
import { dailyProgress } from './progress.ts';
import * as records from './records.ts';
import { dailyStreak } from './rules/results.ts';
import { dailyRefusals } from './screens/refusals.ts';

export const daily: Mode = {
  name: 'daily',
  ...dailyProgress,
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
  refusals: dailyRefusals,
  ...dailyData,
};
