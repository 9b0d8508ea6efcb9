import { classicRules } from '../../../engine/battle/classic-rules.ts';
import type { Grade, Review } from '../../../engine/battle/review.ts';
import { DAY } from '../../../engine/calendar.ts';
import type { Panel } from '../../../screens/battle/arena.ts';
import { battleScreen } from '../../../screens/battle/battle.ts';
import { typeCycleButton } from '../../../screens/battle/type-cycle.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { button, row } from '../../../screens/controls.ts';
import { openButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { bold, fromNow, lines } from '../../../screens/text.ts';
import type { DailyView } from '../moves/daily.ts';

/** One square for each of the CPU's five. They tell how it went, and nothing of what to do. */
const SQUARES: Record<Grade, string> = { perfect: '🟩', slow: '🟨', slipped: '🟥', 'too-late': '⬛' };

const isPractice = ({ attempt, battle }: DailyView): boolean => battle.id !== attempt.battle.id;

function score({ attempt: { battle, par } }: DailyView, { t }: Reader): string {
  const { phase, rounds } = battle;
  if (phase !== 'won') return t('daily.score.unsolved', { par });
  if (rounds === par) return t('daily.score.par', { rounds });
  return t('daily.score.over', { rounds, over: rounds - par });
}

function scoreLine(view: DailyView, { grades }: Review, reader: Reader): string {
  const line = `${grades.map((grade) => SQUARES[grade]).join('')} ${score(view, reader)}`;
  return view.streak > 1 ? `${line} · ${reader.t('daily.streak', { days: view.streak })}` : line;
}

function verdict(view: DailyView, review: Review, reader: Reader): string {
  const { t } = reader;
  return lines(
    isPractice(view) && t('daily.wasPractice'),
    `**${scoreLine(view, review, reader)}**`,
    review.slippedAt !== null && t('daily.slipped', { round: review.slippedAt }),
    `-# ${t('daily.legend')}`,
    t('daily.next', { when: fromNow((view.attempt.day + 1) * DAY) }),
  );
}

function remark(view: DailyView, reader: Reader): string | undefined {
  if (view.review) return verdict(view, view.review, reader);
  if (view.battle.step > 0) return undefined;
  if (isPractice(view)) return reader.t('daily.practiceIntro');
  return reader.t('daily.intro', { par: view.attempt.par });
}

export function dailyScreen(view: DailyView, reader: Reader, panel: Panel = 'moves'): Screen {
  const { battle, note } = view;
  const { day, par } = view.attempt;
  const { t } = reader;
  const practice = isPractice(view);
  const control = controlsOf('daily', reader.id, battle);
  const share = button(control('share', day), t('daily.share'), { style: 'success', emoji: '📣' });
  const arena = {
    battle,
    control,
    panel,
    note,
    questDone: view.questDone,
    payment: practice ? null : view.attempt.payment,
    rules: classicRules,
    heading: t(practice ? 'daily.practiceHeading' : 'daily.heading', { date: reader.utcDate(day * DAY), par }),
    opponent: t('fight.cpu'),
    remark: remark(view, reader),
    forfeitQuestion: practice ? undefined : t('daily.askForfeit'),
    extraControl: practice ? share : undefined,
    rulesButton: typeCycleButton(reader),
    afterwards: [share, button(control('practise', day), t('daily.practise'))],
  };
  return battleScreen(arena, reader);
}

export function sharedScreen(view: DailyView, reader: Reader, trainerName: string): Screen {
  const { t } = reader;
  return {
    content: lines(
      t('daily.shared', { name: bold(trainerName), date: reader.utcDate(view.attempt.day * DAY) }),
      view.review && scoreLine(view, view.review, reader),
    ),
    rows: [row(openButton(reader, 'daily', { label: t('daily.play') }))],
  };
}
