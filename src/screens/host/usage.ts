import { DAY } from '../../engine/calendar.ts';
import { type Period, SAMPLE_SIZE, sumOf } from '../../engine/usage/usage.ts';
import type { UsageView } from '../../game/usage/usage.ts';
import type { KeyUnder } from '../../words/keys.ts';
import type { Language } from '../../words/language.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';

/** A command that is not a way to play has no name here, and is left out. */
function modesLine({ moves }: Period, { t, figure, hasMessage }: Language): string {
  const played = Object.entries(moves).filter(([mode]) => hasMessage(`host.mode.${mode}`));
  const parts = played
    .sort(([, a], [, b]) => b - a)
    .map(([mode, count]) => `${t(`host.mode.${mode}` as KeyUnder<'host.mode.'>)}\u00a0**${figure(count)}**`);
  return parts.join(' · ') || t('host.usage.noMoves');
}

export function usageScreen({ days, thisWeek, lastWeek }: UsageView, reader: Reader): Screen {
  const { t, figure, utcDate } = reader;
  const trainerLines = lines(
    t('host.usage.weeks', { now: thisWeek.trainers, before: lastWeek.trainers }),
    ...days.map(({ number, trainers }) => `${utcDate(number * DAY)} · **${figure(trainers)}**`),
  );
  const total = sumOf(days);
  const { coinsMade: made, coinsSpent: spent } = total;
  return {
    embed: {
      title: t('host.usage.title'),
      fields: [
        { name: t('host.usage.trainers'), value: trainerLines },
        { name: t('host.usage.modes', { days: days.length }), value: modesLine(total, reader) },
        { name: t('host.usage.coins', { days: days.length }), value: t('host.usage.flow', { made, spent }) },
      ],
      color: COLOURS.blue,
      footer: { text: t('host.usage.method', { most: SAMPLE_SIZE }) },
    },
    rows: [row(homeButton(reader))],
  };
}
