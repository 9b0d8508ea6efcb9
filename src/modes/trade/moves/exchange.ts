import { markCaught } from '../../../engine/collection/pokedex.ts';
import { otherSeat, SEATS } from '../../../engine/meeting.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { passCoins } from '../../../game/coins/coins.ts';
import { addToBox, hasRoom, removeFromBox } from '../../../game/collection/box.ts';
import { addCandy, editEntry } from '../../../game/collection/dex.ts';
import { countFeat } from '../../../game/goals/feats.ts';
import type { Turn } from '../../../game/turn.ts';
import type { Offer, Trade } from '../rules/trade.ts';

async function give(giver: Turn, { pokemon, candy }: Offer): Promise<void> {
  if (pokemon.length > 0) await removeFromBox(giver, pokemon);
  for (const pile of candy) await addCandy(giver, pile, -pile.amount);
}

async function take(taker: Turn, { pokemon, candy }: Offer): Promise<void> {
  for (const { favourite: _, ...one } of pokemon) {
    await addToBox(taker, { ...one, at: taker.now });
    markCaught(taker.trainer, await editEntry(taker, one), one.form, one.shiny);
  }
  for (const pile of candy) await addCandy(taker, pile, pile.amount);
}

/**
 * Carries out a trade. Both sides give before either takes, so that two full boxes can still swap. The move must end
 * with the refusal, if there is one, so that nothing is saved.
 */
export async function exchange(trade: Trade, turns: [Turn, Turn]): Promise<Refusal | undefined> {
  for (const seat of SEATS) await give(turns[seat], trade.seats[seat]);
  for (const seat of SEATS) {
    const taker = turns[seat];
    const received = trade.seats[otherSeat(seat)];
    if (!hasRoom(taker, received.pokemon.length)) return { refused: 'their-box-full', name: taker.trainer.name };
    await take(taker, received);
    await countFeat(taker, 'trades');
    if (received.coins === 0) continue;
    const unpaid = await passCoins(turns[otherSeat(seat)], taker, received.coins);
    if (unpaid) return unpaid;
  }
  trade.state = 'done';
  return undefined;
}
