// What each press does to an open trade.

import { otherSeat, type Seat } from '../../../engine/meeting.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { isEmpty, joinTrade, offerPokemon, pickFrom, type Trade, type TypedAmounts } from '../rules/trade.ts';
import { amountFields, coinsField, setAmounts, submitAmounts } from './amounts.ts';
import { exchange } from './exchange.ts';
import { type FormView, type Trader, type TradeView, viewEndedTrade, viewOpenTrade } from './trade-view.ts';

/** A change to the presser's own side. */
type Edit = { kind: 'set-candy'; number: number; amount: number } | { kind: 'submit-amounts'; amounts: TypedAmounts };

/** A change to what the presser's menus list. */
export type Browsing =
  | { kind: 'turn-page'; menu: 'pokemonPage' | 'candyPage'; page: number }
  | { kind: 'search'; search: string }
  | { kind: 'only-lacked' };

/** All that was ticked in the menu of Pokémon at once. */
export interface Picking {
  kind: 'pick';
  addedIds: string[];
  withdrawnIds: string[];
  browsing?: Browsing;
}

export type TradeAction =
  Edit | Browsing | Picking | { kind: 'open-search' | 'open-amounts' | 'join' | 'accept' } | { kind: 'cancel' };

/** An invited trainer can take a gift, or pay coins, without ever showing their box. */
const OPEN_BEFORE_JOINING: readonly TradeAction['kind'][] = ['join', 'accept', 'open-amounts', 'submit-amounts'];

export type TradeResult = TradeView | FormView | Refusal;

/** An open trade, as one of its two trainers acts on it. */
interface Sitting {
  trade: Trade;
  traders: [Trader, Trader];
  seat: Seat;
  /** The step that the pressed control was drawn for. */
  step: number;
}

/** The trade as it stands, with the reason if the press did nothing. */
function redraw({ trade, traders }: Sitting, declined?: Refusal): TradeView {
  return { ...viewOpenTrade(trade, traders), declined };
}

/** An edit must be of the presser's present side. The other side may have changed. */
function isOutdated({ trade, seat, step }: Sitting): boolean {
  return step < trade.seats[seat].editedAt;
}

function applyEdit(trade: Trade, { traders, seat }: Sitting, action: Edit): Refusal | undefined {
  if (action.kind === 'submit-amounts') return submitAmounts(trade, seat, traders[seat], action.amounts);
  return setAmounts(trade, seat, traders[seat], { [action.number]: String(action.amount) });
}

/** An outdated edit changes nothing. If it asks for what is on offer already, as a form sent twice does, it has counted. */
function edit(sitting: Sitting, action: Edit): Refusal | undefined {
  if (!isOutdated(sitting)) return applyEdit(sitting.trade, sitting, action);
  const tried = applyEdit(structuredClone(sitting.trade), sitting, action);
  return tried?.refused === 'offer-unchanged' ? undefined : { refused: 'offer-changed' };
}

function editPokemon(sitting: Sitting, { addedIds, withdrawnIds }: Picking): Refusal | undefined {
  if (isOutdated(sitting)) return { refused: 'offer-changed' };
  const { box, turn } = sitting.traders[sitting.seat];
  const added = pickFrom(box, addedIds);
  if (added.length < addedIds.length) return { refused: 'gone' };
  return offerPokemon(sitting.trade, sitting.seat, { added, withdrawnIds }, turn.now);
}

function search(sitting: Sitting, typed: string): TradeView {
  const offer = sitting.trade.seats[sitting.seat];
  offer.menus = { search: typed, pokemonPage: 0, candyPage: 0 };
  const view = viewOpenTrade(sitting.trade, sitting.traders);
  const side = view.sides[sitting.seat];
  const foundNothing = typed !== '' && side.pokemon.total + side.candy.total === 0;
  return foundNothing ? { ...view, declined: { refused: 'nothing-to-find', typed } } : view;
}

/** It replaces any search. If it would leave the menu empty, the menu stays as it was. */
function listOnlyLacked(sitting: Sitting): TradeView {
  const { trade, traders, seat } = sitting;
  const offer = trade.seats[seat];
  const before = offer.menus;
  offer.menus = { search: '', pokemonPage: 0, candyPage: 0, onlyLacked: true };
  const view = viewOpenTrade(trade, traders);
  if (view.sides[seat].pokemon.total > 0) return view;
  offer.menus = before;
  return redraw(sitting, { refused: 'lacks-nothing', name: trade.seats[otherSeat(seat)].name });
}

function browse(sitting: Sitting, browsing: Browsing): TradeView {
  if (browsing.kind === 'search') return search(sitting, browsing.search);
  if (browsing.kind === 'only-lacked') return listOnlyLacked(sitting);
  sitting.trade.seats[sitting.seat].menus[browsing.menu] = browsing.page;
  return redraw(sitting);
}

/** The menu moves on only if the Pokémon that were ticked with that were taken. */
function pick(sitting: Sitting, picking: Picking): TradeView {
  const declined = editPokemon(sitting, picking);
  if (declined || !picking.browsing) return redraw(sitting, declined);
  return browse(sitting, picking.browsing);
}

/** An acceptance must be of the present offer, on both sides. The second one carries the trade out. */
async function accept(sitting: Sitting): Promise<TradeResult> {
  const { trade, traders, seat, step } = sitting;
  const own = trade.seats[seat];
  const other = trade.seats[otherSeat(seat)];
  if (step !== trade.step) return redraw(sitting, { refused: 'offer-changed' });
  if (trade.seats.every(isEmpty)) return { refused: 'empty-offer' };
  if (own.accepted) return redraw(sitting, { refused: 'already-accepted', waitingFor: other.name });
  own.accepted = true;
  if (!other.accepted) return redraw(sitting);

  const [host, invited] = traders;
  const refusal = await exchange(trade, [host.turn, invited.turn]);
  return refusal ?? viewEndedTrade(host.turn.game, trade);
}

export async function act(sitting: Sitting, action: Exclude<TradeAction, { kind: 'cancel' }>): Promise<TradeResult> {
  const { trade, traders, seat } = sitting;
  const offer = trade.seats[seat];
  if (!offer.joined && !OPEN_BEFORE_JOINING.includes(action.kind)) return { refused: 'join-first' };
  switch (action.kind) {
    case 'accept':
      return accept(sitting);
    case 'join':
      return redraw(sitting, joinTrade(trade, seat, traders[seat].turn.now));
    case 'pick':
      return pick(sitting, action);
    case 'turn-page':
    case 'search':
    case 'only-lacked':
      return browse(sitting, action);
    case 'open-search':
      return { stage: 'search-form', trade, search: offer.menus.search };
    case 'open-amounts': {
      const candy = amountFields(traders[seat], offer);
      return { stage: 'amounts-form', trade, coins: coinsField(traders[seat], offer), candy };
    }
    default:
      return redraw(sitting, edit(sitting, action));
  }
}
