import { type Answer, type Command, type Handler, here, type Press, refuse } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { inviteeOf } from '../src/discord/visit.ts';
import { oneLine } from '../src/engine/player-text.ts';
import { isRefused } from '../src/engine/refusal.ts';
import type { Visit } from '../src/game/game.ts';
import { pressTrade, startTrade, type TradeAction } from '../src/game/trade/trade.ts';
import { amountModal, findModal, staleOffer, tradeScreen } from '../src/screens/trade/trade.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

async function act(visit: Visit, press: Press, action: TradeAction): Promise<Answer> {
  const view = await pressTrade(visit, press.argument, press, action);
  return isRefused(view)
    ? refuse(visit, view)
    : { ...here(tradeScreen(view)), ...(view.stale && { aside: staleOffer }) };
}

const searchFor = (search: string): TradeAction => ({
  kind: 'browse',
  menus: { search, pokemonPage: 0, candyPage: 0 },
});

/** A menu's values read `what:which`, and for candy `:held` after that. */
const choice =
  (list: 'pokemon' | 'candy'): Handler =>
  async (visit, press) => {
    const [what, which = '', held] = (press.values[0] ?? '').split(':');
    if (what === 'find') return { modal: findModal(press) };
    if (what === 'page') return act(visit, press, { kind: 'browse', menus: { [`${list}Page`]: Number(which) } });
    if (what !== 'add' && what !== 'withdraw') return act(visit, press, searchFor(''));
    if (list === 'pokemon') return act(visit, press, { kind: what, pokemonId: which });
    return what === 'add'
      ? { modal: amountModal(press, which, Number(held), visit.game.catalog.byNumber.get(Number(which))?.name) }
      : act(visit, press, { kind: 'candy', number: Number(which), amount: 0 });
  };

export const tradeCommand: Command<VerbOf<'trade'>> = {
  definition: legacyCommand('trade', 'Trade or give Pokémon and candy').addUserOption((option) =>
    option.setName('trainer').setDescription('Who to trade with').setRequired(true),
  ),
  audience: 'public',
  notYours: 'shared.refused.notYourSeat',
  run: (visit, options) =>
    legacyShow(visit, startTrade(visit, inviteeOf(options.getUser('trainer', true))), tradeScreen),
  presses: {
    mon: choice('pokemon'),
    candy: choice('candy'),
    pile(visit, press) {
      const [number, typed = ''] = Object.entries(press.fields)[0] ?? [];
      const amount = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
      return act(visit, press, { kind: 'candy', number: Number(number), amount });
    },
    find: (visit, press) => act(visit, press, searchFor(oneLine(press.fields.search ?? ''))),
    accept: (visit, press) => act(visit, press, { kind: 'accept' }),
    cancel: (visit, press) => act(visit, press, { kind: 'cancel' }),
  },
};
