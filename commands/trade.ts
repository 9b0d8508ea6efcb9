import {
  type Answer,
  type Command,
  here,
  type Press,
  readerFor,
  refuse,
  sharedReaderFor,
} from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { inviteeOf } from '../src/discord/visit.ts';
import { oneLine } from '../src/engine/player-text.ts';
import { isRefused } from '../src/engine/refusal.ts';
import type { Visit } from '../src/game/game.ts';
import { pressTrade, startTrade, type TradeAction, type TradeResult } from '../src/game/trade/trade.ts';
import { refusalScreen } from '../src/screens/refusals.ts';
import { parseChoice } from '../src/screens/trade/menu-choice.ts';
import { tradeForm } from '../src/screens/trade/menus.ts';
import { tradeScreen } from '../src/screens/trade/trade.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

function answerWith(visit: Visit, result: TradeResult): Answer {
  if (isRefused(result)) return refuse(visit, result);
  if (result.stage === 'search-form' || result.stage === 'amounts-form') {
    return { modal: tradeForm(result, readerFor(visit)) };
  }
  const screen = tradeScreen(result, sharedReaderFor(visit));
  if (result.stage !== 'open' || !result.declined) return here(screen);
  return { where: 'here', screen, aside: refusalScreen(result.declined, readerFor(visit)) };
}

async function act(visit: Visit, press: Press, action: TradeAction | undefined): Promise<Answer> {
  if (!action) return refuse(visit, { refused: 'bad-choice' });
  return answerWith(visit, await pressTrade(visit, press.argument, press, action));
}

function chosenAction(menu: 'pokemon' | 'candy', { values: [value = ''] }: Press): TradeAction | undefined {
  const choice = parseChoice(value);
  switch (choice?.kind) {
    case 'add':
      if (menu === 'candy') return { kind: 'set-candy', number: Number(choice.item), amount: 1 };
      return { kind: 'add-pokemon', pokemonId: choice.item };
    case 'withdraw':
      if (menu === 'candy') return { kind: 'set-candy', number: Number(choice.item), amount: 0 };
      return { kind: 'withdraw-pokemon', pokemonId: choice.item };
    case 'page':
      return { kind: 'turn-page', page: menu === 'candy' ? { candyPage: choice.page } : { pokemonPage: choice.page } };
    case 'all':
      return { kind: 'search', search: '' };
    case 'find':
      return { kind: 'open-search' };
    case 'ask-amount':
      return { kind: 'open-amounts', only: Number(choice.item) };
    default:
      return undefined;
  }
}

export const tradeCommand: Command<VerbOf<'trade'>> = {
  definition: playerCommand('trade', 'trade.command').addUserOption((option) =>
    described(option, 'trainer', 'trade.option.trainer').setRequired(true),
  ),
  audience: 'public',
  notYours: 'shared.refused.notYourSeat',
  async run(visit, options) {
    const invitee = inviteeOf(options.getUser('trainer', true));
    return answerWith(visit, await startTrade(visit, invitee));
  },
  presses: {
    mon: (visit, press) => act(visit, press, chosenAction('pokemon', press)),
    candy: (visit, press) => act(visit, press, chosenAction('candy', press)),
    amounts: (visit, press) => act(visit, press, { kind: 'open-amounts' }),
    pile: (visit, press) => act(visit, press, { kind: 'submit-amounts', amounts: press.fields }),
    search: (visit, press) => act(visit, press, { kind: 'open-search' }),
    find: (visit, press) => act(visit, press, { kind: 'search', search: oneLine(press.fields.search ?? '') }),
    accept: (visit, press) => act(visit, press, { kind: 'accept' }),
    cancel: (visit, press) => act(visit, press, { kind: 'cancel' }),
  },
};
