import { trades } from '../../store/records/trade.ts';
import { pairsOf } from '../partners.ts';
import type { PersonalData } from '../personal-data.ts';

export const tradeData: PersonalData = {
  kinds: [trades],

  async export(turn) {
    const found = await turn.tx.getMany(trades, pairsOf(turn));
    return { trades: found.filter((trade) => trade !== undefined) };
  },

  async erase(turn) {
    for (const pair of pairsOf(turn)) turn.tx.delete(trades, pair);
  },

  eraseFrom: { [trades.name]: async (tx, pair) => tx.delete(trades, pair) },
};
