import { classicRules } from '../../engine/battle/classic-rules.ts';
import type { Grade } from '../../engine/battle/review.ts';
import { DAY } from '../../engine/calendar.ts';
import type { DailyView } from '../../game/battle/daily.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { counted, door } from '../legacy.ts';
import type { Screen } from '../screen.ts';
import { fromNow, lines, plain } from '../text.ts';
import { battleScreen, type Panel } from './battle.ts';

/** One square for each of the CPU's five. They tell how it went, and nothing of what to do. */
const SQUARES: Record<Grade, string> = { perfect: '🟩', slow: '🟨', slipped: '🟥', 'too-late': '⬛' };

const dates = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });
const dateOf = (day: number): string => dates.format(day * DAY);

function scoreLine({ result, par, streak }: DailyView): string {
  if (!result) return '';
  const { battle, review } = result;
  const over = battle.rounds - par;
  const score =
    battle.phase === 'won'
      ? `${battle.rounds} rounds, ${over === 0 ? 'on par ⭐' : `par +${over}`}`
      : `unsolved, par ${par}`;
  return `${review.grades.map((grade) => SQUARES[grade]).join('')} ${score}${streak > 1 ? ` · 🔥 ${counted(streak, 'day')}` : ''}`;
}

function remark(view: DailyView): string | false {
  const { result, practice, battle, day, par } = view;
  if (!result) {
    const stakes = practice ? 'This is practice: your first attempt stands.' : 'Only your first attempt counts.';
    return (
      battle.step === 0 &&
      `🧩 Everyone has these same teams today. The best win takes **${par} rounds**, and matching types alone will not find it. ${stakes}`
    );
  }
  return lines(
    practice && 'That was practice. Your first attempt:',
    `**${scoreLine(view)}**`,
    result.review.slippedAt !== null && `It slipped away in round ${result.review.slippedAt}.`,
    '-# One square for each opponent: 🟩\u00a0best play, 🟨\u00a0lost time, 🟥\u00a0lost the win, ⬛\u00a0too late',
    `Next puzzle ${fromNow((day + 1) * DAY)}.`,
  );
}

export function dailyScreen(view: DailyView, owner: string, panel: Panel = 'moves'): Screen {
  const { battle, day, par, practice } = view;
  const control = controlsOf('daily', owner, battle);
  return battleScreen({
    battle,
    panel,
    stakes: !practice && "It ends today's attempt as a loss.",
    control,
    rules: classicRules,
    heading: `${practice ? 'Practice' : 'Daily puzzle'} · ${dateOf(day)} · Par ${par}`,
    opponent: 'CPU',
    remark: remark(view),
    afterwards: [
      button(control('share'), 'Share', { style: 'success', emoji: '📣' }),
      button(control('practise'), 'Practise', { emoji: '🔁' }),
      door('search', owner),
    ],
  });
}

export function sharedScreen(view: DailyView, name: string): Screen {
  return {
    content: lines(`🧩 **${plain(name)}** · Tallgrass daily · ${dateOf(view.day)}`, scoreLine(view)),
    rows: [row(door('daily', '', { label: "Play today's" }))],
  };
}
