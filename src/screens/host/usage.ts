import { DAY } from '../../engine/calendar.ts';
import { MODES, type Period, SAMPLE_SIZE } from '../../engine/usage/usage.ts';
import type { UsageView } from '../../game/usage/usage.ts';
import type { Language } from '../../words/language.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';

function total(days: readonly Period[], amountOf: (day: Period) => number): number {
  return days.reduce((sum, day) => sum + amountOf(day), 0);
}

function modesLine(days: readonly Period[], { t, figure }: Language): string {
  const counts = MODES.map((mode) => ({ mode, moves: total(days, ({ moves }) => moves[mode] ?? 0) }));
  const played = counts.filter(({ moves }) => moves > 0).sort((a, b) => b.moves - a.moves);
  const parts = played.map(({ mode, moves }) => `${t(`host.mode.${mode}`)}\u00a0**${figure(moves)}**`);
  return parts.join(' · ') || t('host.usage.noMoves');
}

export function usageScreen({ days, thisWeek, lastWeek }: UsageView, reader: Reader): Screen {
  const { t, figure, utcDate } = reader;
  const trainerLines = lines(
    t('host.usage.weeks', { now: thisWeek.trainers, before: lastWeek.trainers }),
    ...days.map(({ number, trainers }) => `${utcDate(number * DAY)} · **${figure(trainers)}**`),
  );
  const made = total(days, ({ coinsMade }) => coinsMade);
  const spent = total(days, ({ coinsSpent }) => coinsSpent);
  return {
    embed: {
      title: t('host.usage.title'),
      fields: [
        { name: t('host.usage.trainers'), value: trainerLines },
        { name: t('host.usage.modes', { days: days.length }), value: modesLine(days, reader) },
        { name: t('host.usage.coins', { days: days.length }), value: t('host.usage.flow', { made, spent }) },
      ],
      color: COLOURS.blue,
      footer: { text: t('host.usage.method', { most: SAMPLE_SIZE }) },
    },
    rows: [row(homeButton(reader))],
  };
}
