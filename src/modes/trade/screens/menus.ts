// Each trader's two menus, and the forms that go with them.

import { pairOf } from '../../../engine/meeting.ts';
import type { Page } from '../../../game/paging.ts';
import { calledBy, marksOf, pokemonOption } from '../../../screens/collection/pokemon-lines.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { button, type Field, type MenuOption, type Modal, menu, modal, row } from '../../../screens/controls.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row } from '../../../screens/screen.ts';
import { clip } from '../../../screens/text.ts';
import type { VerbOf } from '../../../screens/verbs.ts';
import type { AmountField, CoinsField, FormView, Tradable, TradeSide } from '../moves/trade-view.ts';
import { COINS_FIELD, MOST_POKEMON_OFFERED, type Trade } from '../rules/trade.ts';
import { encodeChoice } from './menu-choice.ts';

/** Short enough that a phone shows what the menu is for after the name. */
const NAME_LENGTH = 14;
/** On a species that would be new to the other trainer's Pokédex. */
export const LACKED_MARK = '🆕';

/** Every control of a trade carries the pair, under which the trade is stored. `owner` is empty if both may use it. */
export function tradeControl(trade: Trade, owner: string, verb: VerbOf<'trade'>): string {
  const [host, invited] = trade.seats;
  return controlsOf('trade', owner, trade)(verb, pairOf(host.id, invited.id));
}

function browsingOptions({ t }: Reader, { page, pages }: Page<unknown>, search: string): MenuOption[] {
  const options: MenuOption[] = [];
  if (pages > 1) {
    const value = encodeChoice('page', (page + 1) % pages);
    options.push({ value, label: t('trade.menu.more', { page: page + 1, pages }), emoji: '▶️' });
  }
  if (search) {
    options.push({ value: encodeChoice('all'), label: t('trade.menu.showAll', { search }), emoji: '↩️' });
  }
  return options;
}

/** A list that fits on one page needs no narrowing. */
function lackedOptions({ t }: Reader, { offer, pokemon, partner }: TradeSide): MenuOption[] {
  if (partner === undefined) return [];
  const name = clip(partner, NAME_LENGTH);
  if (offer.menus.onlyLacked) {
    return [{ value: encodeChoice('all'), label: t('trade.menu.notOnlyLacked', { name }), emoji: '↩️' }];
  }
  if (pokemon.pages === 1) return [];
  return [{ value: encodeChoice('lacked'), label: t('trade.menu.onlyLacked', { name }), emoji: LACKED_MARK }];
}

function additionOption(reader: Reader, pokemon: Tradable, partner = ''): MenuOption {
  const option = { ...pokemonOption(reader, pokemon), value: encodeChoice('add', pokemon.id) };
  if (!pokemon.lacked) return option;
  const lacked = reader.t('trade.menu.lacked', { name: clip(partner, NAME_LENGTH) });
  return { ...option, emoji: LACKED_MARK, description: `${lacked} · ${option.description}` };
}

function pokemonOptions(reader: Reader, side: TradeSide): MenuOption[] {
  const { offer, offered, pokemon, partner } = side;
  const withdrawals = offered.map((one) => ({
    value: encodeChoice('withdraw', one.id),
    label: reader.t('trade.menu.takeBackPokemon', { name: calledBy(reader, one), cp: one.cp }) + marksOf(one),
    emoji: '❌',
  }));
  return [
    ...withdrawals,
    ...browsingOptions(reader, pokemon, offer.menus.search),
    ...lackedOptions(reader, side),
    ...pokemon.items.map((one) => additionOption(reader, one, partner)),
  ];
}

function candyOptions(reader: Reader, { offer, candy }: TradeSide): MenuOption[] {
  const { t, speciesName } = reader;
  const withdrawals = offer.candy.map((pile) => ({
    value: encodeChoice('withdraw', pile.number),
    label: t('trade.menu.takeBackCandy', { amount: pile.amount, species: speciesName(pile) }),
    emoji: '❌',
  }));
  const additions = candy.items.map((entry) => ({
    value: encodeChoice('add', entry.number),
    label: t('trade.menu.candy', { species: speciesName(entry) }),
    description: t('trade.menu.candyHeld', { held: entry.candies }),
    emoji: '🍬',
  }));
  return [...withdrawals, ...browsingOptions(reader, candy, offer.menus.search), ...additions];
}

/** Until a trainer has joined, a button stands in place of their menus. */
export function menusOf(reader: Reader, trade: Trade, side: TradeSide): Row[] {
  const { id } = side.offer;
  const name = clip(side.offer.name, NAME_LENGTH);
  if (!side.offer.joined) {
    return [row(button(tradeControl(trade, '', 'join'), reader.t('trade.join'), { style: 'primary', emoji: '🤝' }))];
  }
  // Enough to take back all that is offered, and fill the offer again.
  const most = side.offered.length + MOST_POKEMON_OFFERED;
  return [
    menu(tradeControl(trade, id, 'mon'), reader.t('trade.menu.pokemonOf', { name }), pokemonOptions(reader, side), {
      most,
    }),
    menu(tradeControl(trade, id, 'candy'), reader.t('trade.menu.candyOf', { name }), candyOptions(reader, side)),
  ];
}

function amountFields({ t, speciesName }: Reader, coins: CoinsField, candy: readonly AmountField[]): Field[] {
  const coinsField = {
    id: COINS_FIELD,
    label: t('trade.amounts.coins', { held: coins.held }),
    placeholder: t('trade.amounts.noCoins'),
    value: coins.value,
  };
  const candyFields = candy.map(({ species, held, value }) => ({
    id: String(species.number),
    label: t('trade.amounts.label', { species: clip(speciesName(species), 16), held }),
    placeholder: t('trade.amounts.placeholder'),
    value,
  }));
  return [coinsField, ...candyFields].map((field) => ({ ...field, required: false, max_length: 12 }));
}

export function tradeForm(view: FormView, reader: Reader): Modal {
  const { t, id } = reader;
  if (view.stage === 'amounts-form') {
    const fields = amountFields(reader, view.coins, view.candy);
    return modal(tradeControl(view.trade, id, 'pile'), t('trade.amounts.title'), ...fields);
  }
  return modal(tradeControl(view.trade, id, 'find'), t('trade.find.title'), {
    id: 'search',
    label: t('trade.find.label'),
    placeholder: t('trade.find.placeholder'),
    value: clip(view.search, 32),
    required: false,
    max_length: 32,
  });
}
