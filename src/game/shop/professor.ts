// The Professor buys spare candy, at one coin each before the day's taper.

import { partThatPays, taperEnd, tapered } from '../../engine/coins/taper.ts';
import type { Payment } from '../../engine/coins/wallet.ts';
import { type CandyLot, candiesIn, firstCandies, spareCandy } from '../../engine/shop/spare-candy.ts';
import { coinsOf, earnCoins, forecastCoins } from '../coins/coins.ts';
import { addCandy, readDex } from '../collection/dex.ts';
import { readTeam } from '../collection/team.ts';
import type { Visit } from '../game.ts';
import { digestOf } from '../hashes.ts';
import { usedToday } from '../limits/allowances.ts';
import { play } from '../play.ts';
import { openLog } from '../transfer/log.ts';
import type { Turn } from '../turn.ts';

export interface Sale {
  lots: CandyLot[];
  count: number;
  payment: Payment;
  /** Spare candies that stay, because they would pay nothing today. */
  leftOver: number;
}

export interface SalePreview extends Sale {
  /** It is `changed` when a confirmation was for another sale, and so sold nothing. */
  stage: 'preview' | 'changed';
  /** Stands for exactly this sale. Confirming hands it back. */
  digest: string;
  /** Whether no repeatable source would pay anything for the rest of the day. */
  endsIncome: boolean;
  /** Whether there are transfers that can be undone, which takes their candy back. */
  hasOpenTransfers: boolean;
}

export type SaleView =
  SalePreview | (Sale & { stage: 'sold'; coins: number }) | { stage: 'nothing'; leftOver: number; coins: number };

export async function readSpareCandy(turn: Turn): Promise<CandyLot[]> {
  return spareCandy(turn.game.catalog, await readDex(turn), await readTeam(turn));
}

async function planSale(turn: Turn): Promise<Sale> {
  const spare = await readSpareCandy(turn);
  const count = partThatPays(turn.game.content.rules, await usedToday(turn, 'income'), candiesIn(spare));
  return {
    lots: firstCandies(spare, count),
    count,
    payment: await forecastCoins(turn, 'candy', count),
    leftOver: candiesIn(spare) - count,
  };
}

function digestOfSale({ lots, payment }: Sale): string {
  const terms = [payment.paid, lots.map(({ species, count }) => [species.number, count])];
  return digestOf(terms);
}

async function completeSale(turn: Turn, sale: Sale): Promise<SaleView> {
  for (const { species, count } of sale.lots) await addCandy(turn, species, -count);
  const payment = await earnCoins(turn, 'candy', sale.count);
  return { ...sale, stage: 'sold', payment, coins: await coinsOf(turn) };
}

/** Without a digest, shows what would be sold. With one, sells exactly what that preview showed, or else shows anew. */
export function sellSpareCandy(visit: Visit, digest?: string): Promise<SaleView> {
  return play(visit, async (turn): Promise<SaleView> => {
    const sale = await planSale(turn);
    if (sale.count === 0) return { stage: 'nothing', leftOver: sale.leftOver, coins: await coinsOf(turn) };
    if (digest === digestOfSale(sale)) return completeSale(turn, sale);
    const { rules } = turn.game.content;
    const incomeAfter = (await usedToday(turn, 'income')) + sale.count;
    const { open } = await openLog(turn);
    return {
      ...sale,
      stage: digest === undefined ? 'preview' : 'changed',
      digest: digestOfSale(sale),
      endsIncome: tapered(rules, incomeAfter, taperEnd(rules)) === 0,
      hasOpenTransfers: open.length > 0,
    };
  });
}
