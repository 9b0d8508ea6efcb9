import { markCaught } from '../../engine/collection/pokedex.ts';
import { otherSeat, pairOf, SEATS, type Seat, seatOf } from '../../engine/meeting.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import {
  isEmpty,
  isOpen,
  offerCandy,
  offerPokemon,
  openTrade,
  reconcile,
  type Trade,
  withdrawPokemon,
} from '../../engine/trade/trade.ts';
import { trades } from '../../store/records/trade.ts';
import { addToBox, hasRoom, readBox, removeFromBox } from '../collection/box.ts';
import { addCandy, editEntry, readDex, readEntry } from '../collection/dex.ts';
import type { Visit } from '../game.ts';
import { cannotInvite, type Invitee, meet } from '../partners.ts';
import { play } from '../play.ts';
import type { Prompt, Turn } from '../turn.ts';
import { type TradeView, viewTrade } from './trade-view.ts';

export type TradeAction =
  | { kind: 'add' | 'withdraw'; pokemonId: string }
  | { kind: 'candy'; number: number; amount: number }
  | { kind: 'browse'; menus: Partial<Trade['seats'][0]['menus']> }
  | { kind: 'accept' | 'cancel' };

type Result = TradeView | Refusal;
type Sides = [Turn, Turn];

/** Loads both trainers, and brings an open offer into line with what they hold now. */
async function sitDown(turn: Turn, trade: Trade): Promise<Sides> {
  const sides: Sides = [await turn.involve(trade.seats[0]), await turn.involve(trade.seats[1])];
  for (const seat of isOpen(trade, turn.now) ? SEATS : []) {
    const dex = await readDex(sides[seat]);
    reconcile(
      trade,
      seat,
      await readBox(sides[seat]),
      (number) => dex.find((entry) => entry.number === number)?.candies ?? 0,
      turn.now,
    );
  }
  return sides;
}

export async function startTrade(visit: Visit, invitee: Invitee): Promise<Result> {
  return (
    cannotInvite(visit, invitee) ??
    play(visit, async (turn) => {
      const pair = pairOf(visit.user.id, invitee.id);
      const last = await turn.tx.get(trades, pair);
      const trade = last && isOpen(last, turn.now) ? last : openTrade(turn.game.newId(), visit.user, invitee, turn.now);
      turn.tx.set(trades, pair, trade);
      await meet(turn, await turn.involve(invitee));
      return { ...(await viewTrade(trade, await sitDown(turn, trade))), invitation: trade !== last };
    })
  );
}

/** Both sides give before either takes, so that two full boxes can still swap. */
async function exchange(trade: Trade, sides: Sides): Promise<Refusal | undefined> {
  for (const seat of SEATS) await removeFromBox(sides[seat], trade.seats[seat].pokemon);
  for (const seat of SEATS) {
    const [{ pokemon, candy }, giver, taker] = [trade.seats[seat], sides[seat], sides[otherSeat(seat)]];
    if (!hasRoom(taker, pokemon.length)) return { refused: 'their-box-full', name: taker.trainer.name };
    for (const { favourite: _, ...one } of pokemon) {
      await addToBox(taker, { ...one, at: taker.now });
      markCaught(taker.trainer, await editEntry(taker, one));
    }
    for (const pile of candy) {
      await addCandy(giver, pile, -pile.amount);
      await addCandy(taker, pile, pile.amount);
    }
  }
  trade.state = 'done';
  return undefined;
}

async function act(trade: Trade, sides: Sides, seat: Seat, action: TradeAction): Promise<Refusal | undefined> {
  const turn = sides[seat];
  switch (action.kind) {
    case 'cancel':
      trade.state = 'cancelled';
      return undefined;
    case 'browse':
      Object.assign(trade.seats[seat].menus, action.menus);
      return undefined;
    case 'withdraw':
      return withdrawPokemon(trade, seat, action.pokemonId, turn.now);
    case 'add': {
      const pokemon = (await readBox(turn)).find(({ id }) => id === action.pokemonId);
      return pokemon ? offerPokemon(trade, seat, pokemon, turn.now) : { refused: 'gone' };
    }
    case 'candy': {
      const entry = await readEntry(turn, action.number);
      if (!entry) return { refused: 'bad-choice' };
      return offerCandy(
        trade,
        seat,
        { number: entry.number, name: entry.name, amount: action.amount },
        entry.candies,
        turn.now,
      );
    }
    case 'accept':
      if (trade.seats.every(isEmpty)) return { refused: 'empty-offer' };
      trade.seats[seat].accepted = true;
      return trade.seats.every(({ accepted }) => accepted) ? exchange(trade, sides) : undefined;
  }
}

/** An acceptance must be of the present offer, and an edit of the presser's present side. Anything goes for the rest. */
function counts(trade: Trade, seat: Seat, { activity, step }: Prompt, { kind }: TradeAction): boolean {
  if (activity !== trade.id) return false;
  if (kind === 'cancel' || kind === 'browse') return true;
  return kind === 'accept' ? step === trade.step : step >= trade.seats[seat].editedAt;
}

export function pressTrade(visit: Visit, pair: string, prompt: Prompt, action: TradeAction): Promise<Result> {
  return play(visit, async (turn): Promise<Result> => {
    const trade = await turn.tx.edit(trades, pair);
    if (!trade) return { refused: 'partner-left' };
    const seat = seatOf(trade, visit.user.id);
    if (seat === undefined) return { refused: 'not-yours' };
    const sides = await sitDown(turn, trade);
    if (!isOpen(trade, turn.now)) return viewTrade(trade, sides);
    if (!counts(trade, seat, prompt, action)) return { ...(await viewTrade(trade, sides)), stale: true };
    const refusal = await act(trade, sides, seat, action);
    return isRefused(refusal) ? refusal : viewTrade(trade, sides);
  });
}
