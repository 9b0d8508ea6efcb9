import { redrawable } from '../../discord/auto-mod.ts';
import {
  type Answer,
  type Command,
  type Handler,
  here,
  type Press,
  privately,
  readerFor,
  refuse,
  sharedReaderFor,
} from '../../discord/command.ts';
import { isRefused } from '../../engine/refusal.ts';
import type { Visit } from '../../game/game.ts';
import { parseControl } from '../../screens/control-id.ts';
import type { Modal } from '../../screens/controls.ts';
import type { Reader } from '../../screens/reader.ts';
import type { Screen } from '../../screens/screen.ts';
import type { VerbOf } from '../../screens/verbs.ts';
import { readEpitaph, writeEpitaph } from './moves/epitaphs.ts';
import {
  giveNames,
  look,
  openTrail,
  ride,
  switchTheme,
  type TrailResult,
  takeMove,
  tradeGoods,
} from './moves/expedition.ts';
import type { TrailView } from './moves/view.ts';
import { chooseTogether } from './moves/votes.ts';
import type { Deal } from './rules/depot.ts';
import { GOODS } from './rules/goods.ts';
import type { TrailAction } from './rules/legal-moves.ts';
import { lateEpitaphScreen } from './screens/ending.ts';
import { amountForm, epitaphForm, namesForm, namesIn } from './screens/forms.ts';
import { type Audience, PANELS, type Panel } from './screens/parts.ts';
import { trailScreen } from './screens/trail.ts';
import { parsePartyChoice } from './screens/votes.ts';

function audienceOf({ inCompany, forcedPrivate, answerIsPrivate }: Visit): Audience {
  if (forcedPrivate) return 'forced-private';
  return inCompany && !answerIsPrivate ? 'company' : 'alone';
}

/** Whether the screen has a control that names no owner, such as a vote. */
function isOpenToOthers({ rows = [] }: Screen): boolean {
  const controls = rows.flatMap(({ components }): object[] => components);
  return controls.some((control) => 'custom_id' in control && parseControl(String(control.custom_id))?.owner === '');
}

/** A screen is in the leader's language unless riders act on it too. */
function drawView(visit: Visit, view: TrailView, panel?: Panel): Screen {
  const audience = audienceOf(visit);
  const draw = (shown: TrailView, reader: Reader) => trailScreen(shown, reader, audience, panel);
  const own = redrawable(view, readerFor(visit), draw);
  const isShared = visit.user.id !== view.leaderId || (view.takesVotes && isOpenToOthers(own));
  return audience === 'company' && isShared ? redrawable(view, sharedReaderFor(visit), draw) : own;
}

function showView(visit: Visit, view: TrailView, panel?: Panel): Answer {
  const screen = drawView(visit, view, panel);
  if (!view.stale) return here(screen);
  return { where: 'here', screen, aside: { content: readerFor(visit).t('trail.outOfDate') } };
}

async function showTrail(visit: Visit, result: TrailResult, panel?: Panel): Promise<Answer> {
  const view = await result;
  return isRefused(view) ? refuse(visit, view) : showView(visit, view, panel);
}

/** Opens a form on the expedition as it stands, unless the button was drawn for an earlier state. */
async function showForm(visit: Visit, press: Press, draw: (view: TrailView, reader: Reader) => Modal): Promise<Answer> {
  const view = await look(visit, press);
  if (isRefused(view)) return refuse(visit, view);
  if (view.stale) return showView(visit, view);
  return { modal: draw(view, readerFor(visit)) };
}

const open = (visit: Visit): Promise<Answer> => showTrail(visit, openTrail(visit));

function action(kind: TrailAction['kind']): Handler {
  return (visit, press) => showTrail(visit, takeMove(visit, press, kind, press.values[0] ?? press.argument));
}

function askAmount(deal: Deal): Handler {
  return async (visit, press) => {
    const good = GOODS.find((one) => one === press.argument);
    if (!good) return refuse(visit, { refused: 'not-now' });
    return showForm(visit, press, (view, reader) => amountForm(view, reader, deal, good));
  };
}

function trade(deal: Deal): Handler {
  return async (visit, press) => {
    const good = GOODS.find((one) => one === press.argument);
    if (!good) return refuse(visit, { refused: 'not-now' });
    return showTrail(visit, tradeGoods(visit, press, deal, good, press.fields.quantity ?? ''), deal);
  };
}

const actions: Record<TrailAction['kind'], Handler> = {
  profession: action('profession'),
  load: action('load'),
  buy: trade('buy'),
  sell: trade('sell'),
  depart: action('depart'),
  travel: action('travel'),
  pace: action('pace'),
  rations: action('rations'),
  rest: action('rest'),
  hunt: action('hunt'),
  treat: action('treat'),
  cross: action('cross'),
  answer: action('answer'),
  guess: action('guess'),
  pass: action('pass'),
  quit: action('quit'),
};

export const trailControls: Omit<Command<VerbOf<'trail'>>, 'definition'> = {
  notYours: 'trail.refused.leaderOnly',
  audience: 'play',
  backsOut: ['leave'],
  run: open,
  presses: {
    ...actions,
    open,
    again: open,
    look(visit, press) {
      const panel = PANELS.find((one) => one === press.argument);
      return showTrail(visit, look(visit, press), panel);
    },
    async choose(visit, press) {
      const chosen = parsePartyChoice(press.argument);
      if (!chosen) return refuse(visit, { refused: 'not-now' });
      return showTrail(visit, chooseTogether(visit, press, chosen));
    },
    theme: (visit, press) => showTrail(visit, switchTheme(visit, press, press.argument)),
    join: (visit, { argument, activity }) => showTrail(visit, ride(visit, argument, activity, true)),
    leave: (visit, { argument, activity }) => showTrail(visit, ride(visit, argument, activity, false)),
    'ask-buy': askAmount('buy'),
    'ask-sell': askAmount('sell'),
    'ask-names': (visit, press) => showForm(visit, press, namesForm),
    async names(visit, press) {
      const view = await look(visit, press);
      if (isRefused(view)) return refuse(visit, view);
      const { vehicle = '', leader = '', travellers = '' } = press.fields;
      const typed = { form: 'names', vehicle, leader, travellers } as const;
      return showTrail(visit, giveNames(visit, press, namesIn(view, readerFor(visit), typed), typed));
    },
    async 'ask-epitaph'(visit, { activity }) {
      const present = await readEpitaph(visit, activity);
      if (isRefused(present)) return refuse(visit, present);
      return { modal: epitaphForm(present, readerFor(visit), activity) };
    },
    async epitaph(visit, { activity, fields }) {
      const result = await writeEpitaph(visit, activity, fields.epitaph ?? '');
      if (isRefused(result)) return refuse(visit, result);
      if ('sight' in result) return showView(visit, result);
      return privately(redrawable(result, readerFor(visit), lateEpitaphScreen));
    },
  },
};
