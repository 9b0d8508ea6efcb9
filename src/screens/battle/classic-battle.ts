import type { Battle } from '../../engine/battle/battle.ts';
import { classicRules } from '../../engine/battle/classic-rules.ts';
import { MOST_DRAWS } from '../../engine/battle/deal.ts';
import type { Review } from '../../engine/battle/review.ts';
import type { Hint } from '../../engine/battle/solver.ts';
import type { ClassicView } from '../../game/battle/classic-battle.ts';
import { controlsOf } from '../control-id.ts';
import { button } from '../controls.ts';
import { openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold } from '../text.ts';
import type { Panel } from './arena.ts';
import { battleScreen } from './battle.ts';
import { typeCycleButton } from './type-cycle.ts';

function hintLine({ opening }: Battle, hint: Hint | null, { t, speciesName }: Reader): string {
  if (!hint) return t('battle.hint.none');
  const { action, rounds } = hint;
  const incoming = action.kind === 'swap' && opening.player[action.slot];
  if (!incoming) return t('battle.hint.attack', { rounds });
  return t('battle.hint.swap', { name: bold(speciesName(incoming)), rounds });
}

function verdict({ rounds }: Battle, { par, slippedAt }: Review, { t }: Reader): string {
  if (par === null) return t('battle.verdict.unwinnable');
  if (slippedAt !== null) return t('battle.verdict.slipped', { par, round: slippedAt });
  return t(rounds === par ? 'battle.verdict.perfect' : 'battle.verdict.slow', { par });
}

function remark({ battle, hint, review, unwinnable, deal }: ClassicView, reader: Reader): string | undefined {
  if (review) return verdict(battle, review, reader);
  if (hint !== undefined) return hintLine(battle, hint, reader);
  if (!unwinnable || battle.step > 0) return undefined;
  if (deal === 'random') return reader.t('battle.unwinnable.random');
  return reader.t('battle.unwinnable.fair', { draws: MOST_DRAWS });
}

export function classicScreen(view: ClassicView, reader: Reader, panel: Panel): Screen {
  const { battle, note, payment } = view;
  const { t } = reader;
  const control = controlsOf('battle', reader.id, battle);
  const arena = {
    battle,
    control,
    panel,
    note,
    questDone: view.questDone,
    payment,
    rules: classicRules,
    heading: t('battle.heading'),
    opponent: t('fight.cpu'),
    remark: remark(view, reader),
    hidesNews: view.hint !== undefined,
    extraControl: button(control('hint'), t('battle.hint')),
    rulesButton: typeCycleButton(reader),
    afterwards: [openButton(reader, 'battle', { label: t('battle.again'), style: 'success' })],
  };
  return battleScreen(arena, reader);
}
