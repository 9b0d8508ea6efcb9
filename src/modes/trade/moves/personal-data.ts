import { pairsOf } from '../../../game/partners/partners.ts';
import type { PersonalData } from '../../../game/personal-data.ts';
import { trades } from '../records.ts';
import type { Trade } from '../rules/trade.ts';

/** Leaves out what the other trainer typed into a form that was refused, which only they have seen. */
function exportTrade(trade: Trade, trainerId: string): object {
  const seats = trade.seats.map((offer) => {
    const { refusedAmounts: _, ...shown } = offer;
    return offer.id === trainerId ? offer : shown;
  });
  return { ...trade, seats };
}

export const tradeData: PersonalData = {
  async export(turn) {
    const found = await turn.tx.getMany(trades, pairsOf(turn));
    const readable = found.filter((trade) => trade !== undefined);
    return { trades: readable.map((trade) => exportTrade(trade, turn.trainer.id)) };
  },
};
