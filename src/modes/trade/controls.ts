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
import { oneLine } from '../../engine/player-text.ts';
import { isRefused } from '../../engine/refusal.ts';
import type { Visit } from '../../game/game.ts';
import { expiredControl } from '../../screens/notices.ts';
import { refusalScreen } from '../../screens/refusals.ts';
import type { VerbOf } from '../../screens/verbs.ts';
import type { Browsing, TradeAction, TradeResult } from './moves/actions.ts';
import { pressTrade, startTrade } from './moves/trade.ts';
import { type MenuChoice, parseChoice } from './screens/menu-choice.ts';
import { tradeForm } from './screens/menus.ts';
import { tradeScreen } from './screens/trade.ts';

function answerWith(visit: Visit, result: TradeResult): Answer {
  if (isRefused(result)) return refuse(visit, result);
  if (result.stage === 'search-form' || result.stage === 'amounts-form') {
    return { modal: tradeForm(result, readerFor(visit)) };
  }
  const screen = redrawable(result, sharedReaderFor(visit), tradeScreen);
  if (result.stage !== 'open' || !result.declined) return here(screen);
  return { where: 'here', screen, aside: refusalScreen(result.declined, readerFor(visit)) };
}

async function act(visit: Visit, press: Press, action: TradeAction | undefined): Promise<Answer> {
  if (!action) return privately(expiredControl(readerFor(visit), 'trade'));
  return answerWith(visit, await pressTrade(visit, press.argument, press, action));
}

function browsingFor(menu: 'pokemonPage' | 'candyPage', choice: MenuChoice): Browsing | undefined {
  if (choice.kind === 'page') return { kind: 'turn-page', menu, page: Number(choice.item) };
  if (choice.kind === 'all') return { kind: 'search', search: '' };
  return choice.kind === 'lacked' ? { kind: 'only-lacked' } : undefined;
}

/** Several lines can be ticked at once. Of those that change what the menu lists, the first counts. */
function pokemonAction({ values }: Press): TradeAction | undefined {
  const choices = values.flatMap((value) => parseChoice(value) ?? []);
  const addedIds = choices.flatMap((choice) => (choice.kind === 'add' ? choice.item : []));
  const withdrawnIds = choices.flatMap((choice) => (choice.kind === 'withdraw' ? choice.item : []));
  const [browsing] = choices.flatMap((choice) => browsingFor('pokemonPage', choice) ?? []);
  if (addedIds.length + withdrawnIds.length === 0) return browsing;
  return { kind: 'pick', addedIds, withdrawnIds, browsing };
}

function candyAction({ values: [value = ''] }: Press): TradeAction | undefined {
  const choice = parseChoice(value);
  if (choice?.kind === 'add') return { kind: 'set-candy', number: Number(choice.item), amount: 1 };
  if (choice?.kind === 'withdraw') return { kind: 'set-candy', number: Number(choice.item), amount: 0 };
  return choice && browsingFor('candyPage', choice);
}

export const tradeControls: Omit<Command<VerbOf<'trade'>>, 'definition'> = {
  audience: 'public',
  backsOut: ['cancel'],
  notYours: 'shared.refused.notYourSeat',
  async run(visit, options) {
    const invitee = inviteeOf(visit.game, options.getUser('trainer', true));
    return answerWith(visit, await startTrade(visit, invitee));
  },
  presses: {
    mon: (visit, press) => act(visit, press, pokemonAction(press)),
    candy: (visit, press) => act(visit, press, candyAction(press)),
    amounts: (visit, press) => act(visit, press, { kind: 'open-amounts' }),
    pile: (visit, press) => act(visit, press, { kind: 'submit-amounts', amounts: press.fields }),
    search: (visit, press) => act(visit, press, { kind: 'open-search' }),
    find: (visit, press) => act(visit, press, { kind: 'search', search: oneLine(press.fields.search ?? '') }),
    join: (visit, press) => act(visit, press, { kind: 'join' }),
    accept: (visit, press) => act(visit, press, { kind: 'accept' }),
    cancel: (visit, press) => act(visit, press, { kind: 'cancel' }),
  },
};
