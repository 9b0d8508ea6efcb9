import { redrawable } from '../../discord/auto-mod.ts';
import {
  type Answer,
  type Command,
  here,
  type Press,
  privately,
  readerFor,
  refuse,
  sharedReaderFor,
} from '../../discord/command.ts';
import { inviteeOf } from '../../discord/visit.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import type { Visit } from '../../game/game.ts';
import type { VerbOf } from '../../screens/verbs.ts';
import { type DuelAction, type DuelView, pressDuel, startDuel, type WalkoverView } from './moves/duel.ts';
import { duelAside, duelScreen, duelTeamsScreen } from './screens/duel.ts';
import { walkoverScreen } from './screens/result.ts';

/** `verb` is that of the control that was pressed, if one was. */
function answer(visit: Visit, view: DuelView | WalkoverView | Refusal, verb?: string): Answer {
  if (isRefused(view)) return refuse(visit, view);
  if ('walkover' in view) return here(walkoverScreen(view, readerFor(visit)));
  const reader = readerFor(visit);
  if (verb === 'teams' && view.live) return privately(redrawable(view, reader, duelTeamsScreen));
  const asideOf = (shown: DuelView) => duelAside(shown, reader, verb === 'swap');
  return {
    where: 'here',
    screen: redrawable(view, sharedReaderFor(visit), (shown) =>
      duelScreen(shown, sharedReaderFor(visit), verb === 'quit'),
    ),
    aside: asideOf(view) && redrawable(view, reader, (shown) => asideOf(shown) ?? {}),
  };
}

async function act(visit: Visit, press: Press, action: DuelAction): Promise<Answer> {
  return answer(visit, await pressDuel(visit, press.argument, press, action), press.verb);
}

export const duelControls: Omit<Command<VerbOf<'duel'>>, 'definition'> = {
  audience: 'public',
  backsOut: ['decline', 'quit', 'yield'],
  notYours: 'shared.refused.notYourSeat',

  async run(visit, options) {
    const invitee = inviteeOf(visit.game, options.getUser('trainer', true));
    return answer(visit, await startDuel(visit, invitee, options.getBoolean('level')));
  },

  presses: {
    accept: (visit, press) => act(visit, press, { kind: 'accept' }),
    decline: (visit, press) => act(visit, press, { kind: 'decline' }),
    attack: (visit, press) => act(visit, press, { kind: 'choose', choice: 'attack' }),
    swap: (visit, press) => act(visit, press, { kind: 'choose', choice: Number(press.values[0]) }),
    claim: (visit, press) => act(visit, press, { kind: 'claim' }),
    quit: (visit, press) => act(visit, press, { kind: 'ask-to-forfeit' }),
    look: (visit, press) => act(visit, press, { kind: 'look' }),
    teams: (visit, press) => act(visit, press, { kind: 'look' }),
    yield: (visit, press) => act(visit, press, { kind: 'forfeit' }),
  },
};
