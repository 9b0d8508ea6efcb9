import type { Battle } from '../../engine/battle/battle.ts';
import { classicRules, DAMAGE } from '../../engine/battle/classic-rules.ts';
import { waitingCounter } from '../../engine/battle/counter.ts';
import { MOST_DRAWS } from '../../engine/battle/deal.ts';
import type { Review } from '../../engine/battle/review.ts';
import type { Hint } from '../../engine/battle/solver.ts';
import type { ClassicView } from '../../game/battle/classic-battle.ts';
import { controlsOf } from '../control-id.ts';
import { button } from '../controls.ts';
import { openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, lines, plain } from '../text.ts';
import type { Arena, Panel } from './arena.ts';
import { battleScreen } from './battle.ts';
import { typeCycleButton } from './type-cycle.ts';

function hintLine({ opening }: Battle, hint: Hint | null, { t, speciesName }: Reader): string {
  if (!hint) return t('battle.hint.none');
  const { action, rounds } = hint;
  const incoming = action.kind === 'swap' && opening.player[action.slot];
  if (!incoming) return t('battle.hint.attack', { rounds });
  return t('battle.hint.swap', { name: bold(speciesName(incoming)), rounds });
}

function insteadLine({ opening }: Battle, { instead }: Review, { t, speciesName }: Reader): string | undefined {
  const own = instead && opening.player[instead.slot];
  const foe = instead && opening.cpu[instead.foe];
  if (!own || !foe) return undefined;
  return t('battle.verdict.instead', { name: bold(speciesName(own)), foe: bold(speciesName(foe)) });
}

function verdict(battle: Battle, review: Review, reader: Reader): string {
  const { t } = reader;
  const { rounds } = battle;
  const { par, slippedAt } = review;
  if (par === null) return lines(t('battle.verdict.unwinnable'), t('battle.verdict.mixTypes'));
  if (slippedAt !== null) {
    return lines(t('battle.verdict.slipped', { par, round: slippedAt }), insteadLine(battle, review, reader));
  }
  return t(rounds === par ? 'battle.verdict.perfect' : 'battle.verdict.slow', { par });
}

function counterLine(battle: Battle, { t, speciesName, typeName }: Reader): string | undefined {
  const counter = waitingCounter(battle);
  if (!counter?.strong) return undefined;
  return t('battle.counter', { name: bold(speciesName(counter)), type: plain(typeName(counter.strong)) });
}

/** The button that the screen's own advice points to. */
function mainMove({ battle, hint }: ClassicView): Arena['mainMove'] {
  if (hint) return hint.action.kind === 'swap' ? 'ask-swap' : 'attack';
  return waitingCounter(battle) ? 'ask-swap' : 'fight-on';
}

function remark({ battle, hint, review, unwinnable, deal }: ClassicView, reader: Reader): string | undefined {
  if (review) return verdict(battle, review, reader);
  if (hint !== undefined) return hintLine(battle, hint, reader);
  if (battle.step > 0) return counterLine(battle, reader);
  if (!unwinnable) {
    const intro = lines(reader.t('battle.intro', DAMAGE), counterLine(battle, reader), reader.t('battle.ownTypes'));
    return `\n${intro}`;
  }
  if (deal === 'random') return reader.t('battle.unwinnable.random');
  return reader.t('battle.unwinnable.fair', { draws: MOST_DRAWS });
}

export function classicScreen(view: ClassicView, reader: Reader, panel: Panel): Screen {
  const { battle, note, payment } = view;
  const { t } = reader;
  const control = controlsOf('battle', reader.id, battle);
  const arena: Arena = {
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
    mainMove: mainMove(view),
    extraControl: button(control('hint'), t('battle.hint')),
    rulesButton: typeCycleButton(reader),
    afterwards: [openButton(reader, 'battle', { label: t('battle.again'), style: 'success' })],
  };
  return battleScreen(arena, reader);
}
