import type { Battle } from '../../engine/battle/battle.ts';
import { classicRules } from '../../engine/battle/classic-rules.ts';
import type { Review } from '../../engine/battle/review.ts';
import type { Hint } from '../../engine/battle/solver.ts';
import type { ClassicView } from '../../game/battle/classic-battle.ts';
import { controlsOf } from '../control-id.ts';
import { button } from '../controls.ts';
import { counted, door } from '../legacy.ts';
import type { Screen } from '../screen.ts';
import { plain } from '../text.ts';
import { battleScreen, type Panel } from './battle.ts';

function hintLine({ opening }: Battle, hint: Hint | null): string {
  if (!hint) return '💡 There is no way to win from here. Fight on, or **Forfeit** and draft again.';
  const { move, rounds } = hint;
  const advice = move.kind === 'swap' ? `Bring in **${plain(opening.player[move.slot]?.name ?? '')}**` : '**Attack**';
  return `💡 ${advice}. You can win in ${counted(rounds, 'more round')}.`;
}

function verdict({ phase, rounds }: Battle, { par, slippedAt }: Review): string {
  if (par === null) return '🧠 This one could not have been won, whatever you did.';
  if (phase !== 'won') return `🧠 It could have been won in ${par} rounds. It slipped away in round ${slippedAt}.`;
  return rounds === par
    ? `🧠 Perfect: it could not have been won in fewer than ${par} rounds.`
    : `🧠 It could have been won in ${par} rounds.`;
}

function remark({ battle, hint, review, teamUnused }: ClassicView): string | false {
  if (review) return verdict(battle, review);
  if (teamUnused) return '⏳ This battle is still on. Finish it or **Forfeit**, then send your new team again.';
  return hint !== undefined && hintLine(battle, hint);
}

export function classicScreen(view: ClassicView, owner: string, panel: Panel): Screen {
  const { battle } = view;
  const control = controlsOf('battle', owner, battle);
  return battleScreen({
    battle,
    control,
    panel,
    rules: classicRules,
    heading: 'Battle',
    opponent: 'CPU',
    remark: remark(view),
    extraMove: button(control('hint'), 'Hint'),
    afterwards: [
      door('battle', owner, { label: 'New battle', style: 'success' }),
      door('daily', owner),
      door('search', owner),
    ],
  });
}
