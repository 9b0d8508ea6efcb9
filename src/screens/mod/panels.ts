// The small screens of /mod: a member, the filter, the featured type and the server's activity.
import { DAY } from '../../engine/calendar.ts';
import { FEATURED_SHARE, MEMBER_MARKS } from '../../engine/moderation.ts';
import { type Period, type ServerUsage, sumOf } from '../../engine/usage/usage.ts';
import type { FeatureView } from '../../game/mod/feature.ts';
import type { MemberView } from '../../game/mod/members.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, clip, fromNow, lines, plain } from '../text.ts';

const WORDS_SHOWN = 250;
const MODES_SHOWN = 5;

function panel(reader: Reader, title: string, description: string, extra?: Button): Screen {
  return { embed: { title, description, color: COLOURS.grey }, rows: [row(extra, homeButton(reader))] };
}

export function memberScreen({ name, marks }: MemberView, reader: Reader): Screen {
  const states = MEMBER_MARKS.map((mark) => reader.t(`mod.state.${mark}.${marks.includes(mark) ? 'on' : 'off'}`));
  return panel(reader, plain(name), lines(...states));
}

/** The newest words are shown. The `remove` option's suggestions find the rest. */
export function filterScreen(words: string[], reader: Reader): Screen {
  const { t } = reader;
  const list = words.length > 0 && `> ${plain(clip(words.join(', '), WORDS_SHOWN))}`;
  const description = lines(t('mod.filter.count', { count: words.length }), list, '', t('mod.filter.how'));
  return panel(reader, t('mod.filter.title'), description);
}

export function featureScreen({ featured, spawnsAreOn }: FeatureView, reader: Reader): Screen {
  const { t, typeName } = reader;
  const warning = !spawnsAreOn && t('mod.feature.spawnsOff');
  if (!featured) return panel(reader, t('mod.feature.title'), lines(t('mod.feature.none'), warning));
  const values = { type: bold(typeName(featured.type)), share: FEATURED_SHARE, when: fromNow(featured.until) };
  const end = button(controlsOf('mod', reader.id)('unfeature', featured.until), t('mod.feature.end'));
  return panel(reader, t('mod.feature.title'), lines(t('mod.feature.on', values), warning), end);
}

function modeLines({ moves }: Period, { t, figure, setup }: Reader): string[] {
  const busiest = Object.entries(moves).sort(([, a], [, b]) => b - a);
  return busiest.slice(0, MODES_SHOWN).map(([mode, count]) => {
    const name = mode === 'spawn' ? t('mod.activity.spawns') : `\`/${setup.content.words.commandName(mode)}\``;
    return `${name} · ${figure(count)}`;
  });
}

function figures({ trainers, moves }: Period): { players: number; moves: number } {
  const total = Object.values(moves).reduce((sum, count) => sum + count, 0);
  return { players: Math.min(trainers, total), moves: total };
}

export function activityScreen({ days }: ServerUsage, reader: Reader): Screen {
  const { t, utcDate } = reader;
  const week = sumOf(days);
  if (figures(week).moves === 0) return panel(reader, t('mod.activity.title'), t('mod.activity.none'));
  const description = lines(
    t('mod.activity.week', figures(week)),
    '',
    ...days.map((day) => t('mod.activity.day', { date: utcDate(day.number * DAY), ...figures(day) })),
    '',
    t('mod.activity.modes'),
    ...modeLines(week, reader),
    `-# ${t('mod.activity.method')}`,
  );
  return panel(reader, t('mod.activity.title'), description);
}
