import { type Guest, pairOf, SEATS, seatOf } from '../../../engine/meeting.ts';
import { isRefused, type Refusal } from '../../../engine/refusal.ts';
import { coinsOf } from '../../../game/coins/coins.ts';
import { readBox } from '../../../game/collection/box.ts';
import { readDex } from '../../../game/collection/dex.ts';
import type { Visit } from '../../../game/game.ts';
import { cannotInvite, type Invitee, meet } from '../../../game/partners/partners.ts';
import { play } from '../../../game/play.ts';
import { cannotPlayWith } from '../../../game/policy/gate.ts';
import type { Prompt, Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { trades } from '../records.ts';
import { correctDeadline, isOpen, joinTrade, openTrade, reconcile, type Trade } from '../rules/trade.ts';
import { act, type TradeAction, type TradeResult } from './actions.ts';
import { type Trader, type TradeView, viewEarlierTrade, viewEndedTrade, viewOpenTrade } from './trade-view.ts';

async function loadTrader(turn: Turn, guest: Guest): Promise<Trader | Refusal> {
  async function load(): Promise<Trader> {
    const theirs = await turn.involve(guest);
    return { turn: theirs, box: await readBox(theirs), dex: await readDex(theirs), coins: await coinsOf(theirs) };
  }
  if (guest.id === turn.trainer.id) return load();
  const refusal = cannotPlayWith(turn, guest);
  if (refusal) return refusal;
  const partner = await unlessUnreadable(turn.game, load());
  return partner ?? { refused: 'partner-unreadable', name: guest.name };
}

/** Loads both trainers, and brings their offers into line with what they hold now. */
async function loadTraders(turn: Turn, trade: Trade): Promise<[Trader, Trader] | Refusal> {
  const host = await loadTrader(turn, trade.seats[0]);
  if (isRefused(host)) return host;
  const invited = await loadTrader(turn, trade.seats[1]);
  if (isRefused(invited)) return invited;
  const traders: [Trader, Trader] = [host, invited];
  for (const seat of SEATS) reconcile(trade, seat, traders[seat], turn.now);
  return traders;
}

/** The latest trade of a pair. */
async function editTrade({ tx, now }: Turn, pair: string): Promise<Trade | undefined> {
  const trade = await tx.edit(trades, pair);
  if (trade) correctDeadline(trade, now);
  return trade;
}

/** Opens a trade, or shows the one that these two already have open. Asking for it is agreeing to trade. */
export async function startTrade(visit: Visit, invitee: Invitee): Promise<TradeView | Refusal> {
  const refusal = cannotInvite(visit, invitee);
  if (refusal) return refusal;
  return play(visit, async (turn): Promise<TradeView | Refusal> => {
    const pair = pairOf(visit.user.id, invitee.id);
    const last = await editTrade(turn, pair);
    const resumed = last !== undefined && isOpen(last, turn.now);
    const trade = resumed ? last : openTrade(turn.game.newId(), visit.user, invitee, turn.now, last);
    turn.tx.set(trades, pair, trade);
    if (trade.seats[1].id === visit.user.id) joinTrade(trade, 1, turn.now);

    const traders = await loadTraders(turn, trade);
    if (isRefused(traders)) return traders;
    const tooMany = await meet(turn, await turn.involve(invitee));
    return tooMany ?? { ...viewOpenTrade(trade, traders), invitation: !resumed };
  });
}

export function pressTrade(visit: Visit, pair: string, prompt: Prompt, action: TradeAction): Promise<TradeResult> {
  return play(visit, async (turn): Promise<TradeResult> => {
    const trade = await editTrade(turn, pair);
    if (!trade) return { refused: 'partner-left' };
    const seat = seatOf(trade, visit.user.id);
    if (seat === undefined) return { refused: 'not-yours' };
    if (prompt.activity !== trade.id) return viewEarlierTrade(trade, prompt.activity);
    if (!isOpen(trade, turn.now)) return viewEndedTrade(turn.game, trade);
    // Cancelling reads neither box, so it works whatever state the other's save is in.
    if (action.kind === 'cancel') {
      trade.state = 'cancelled';
      return viewEndedTrade(turn.game, trade);
    }
    const traders = await loadTraders(turn, trade);
    if (isRefused(traders)) return traders;
    return act({ trade, traders, seat, step: prompt.step }, action);
  });
}
