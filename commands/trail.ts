import { type Answer, type Command, type Handler, here, privately } from '../src/discord/command.ts';
import { legacyCommand } from '../src/discord/legacy.ts';
import type { Deal } from '../src/engine/trail/depot.ts';
import type { Move } from '../src/engine/trail/legal-moves.ts';
import type { Visit } from '../src/game/game.ts';
import {
  giveNames,
  look,
  openTrail,
  ride,
  switchTheme,
  type TrailResult,
  takeMove,
  tradeGoods,
  writeEpitaph,
} from '../src/game/trail/expedition.ts';
import { amountForm, epitaphForm, namesForm } from '../src/screens/trail/forms.ts';
import { PANELS, type Panel } from '../src/screens/trail/parts.ts';
import { trailRefusalScreen } from '../src/screens/trail/refusals.ts';
import { trailScreen } from '../src/screens/trail/trail.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

async function showTrail(visit: Visit, result: TrailResult, panel?: Panel): Promise<Answer> {
  const view = await result;
  return 'refused' in view
    ? privately(trailRefusalScreen(view, visit.user.id))
    : here(trailScreen(view, visit.inCompany, panel));
}

const open = (visit: Visit): Promise<Answer> => showTrail(visit, openTrail(visit));

function move(kind: Move['kind']): Handler {
  return (visit, press) => showTrail(visit, takeMove(visit, press, kind, press.values[0] ?? press.argument));
}

function trade(deal: Deal): Handler {
  return (visit, press) =>
    showTrail(visit, tradeGoods(visit, press, deal, press.argument, press.fields.quantity ?? ''), deal);
}

const moves: Record<Move['kind'], Handler> = {
  profession: move('profession'),
  load: move('load'),
  buy: trade('buy'),
  sell: trade('sell'),
  depart: move('depart'),
  travel: move('travel'),
  pace: move('pace'),
  rations: move('rations'),
  rest: move('rest'),
  hunt: move('hunt'),
  treat: move('treat'),
  cross: move('cross'),
  answer: move('answer'),
  guess: move('guess'),
  pass: move('pass'),
  quit: move('quit'),
};

export const trailCommand: Command<VerbOf<'trail'>> = {
  definition: legacyCommand('trail', 'Lead a party across the wilds before winter, or resume your expedition'),
  notYours: 'trail.refused.leaderOnly',
  run: open,
  presses: {
    ...moves,
    open,
    look: (visit, press) =>
      showTrail(
        visit,
        look(visit, press),
        PANELS.find((panel) => panel === press.argument),
      ),
    theme: (visit, press) => showTrail(visit, switchTheme(visit, press, press.argument)),
    join: (visit, { argument, activity }) => showTrail(visit, ride(visit, argument, activity, true)),
    leave: (visit, { argument, activity }) => showTrail(visit, ride(visit, argument, activity, false)),
    'ask-amount': async (_, press) => ({ modal: amountForm(press) }),
    'ask-names': async (_, press) => ({ modal: namesForm(press) }),
    'ask-epitaph': async (_, press) => ({ modal: epitaphForm(press) }),
    names(visit, press) {
      const { vehicle = '', leader = '', travellers = '' } = press.fields;
      return showTrail(visit, giveNames(visit, press, { vehicle, leader, travellers }));
    },
    epitaph: (visit, press) => showTrail(visit, writeEpitaph(visit, press, press.fields.epitaph ?? '')),
  },
};
