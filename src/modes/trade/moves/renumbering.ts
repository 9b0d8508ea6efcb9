import type { Game } from '../../../game/game.ts';
import { trades } from '../records.ts';
import { isOpen } from '../rules/trade.ts';

export function cancelTrade(game: Game, id: string): Promise<void> {
  return game.store.transact(async (tx) => {
    const trade = await tx.get(trades, id);
    if (trade && isOpen(trade, game.now())) tx.set(trades, id, { ...trade, state: 'cancelled' });
  });
}
