import { pairOf } from '../../engine/meeting.ts';
import { newTrainer } from '../../engine/trainer.ts';
import { kindsOf } from '../../store/kinds.ts';
import { leaveSomeBoards } from '../boards/standings.ts';
import { partWith, partWithSome } from '../partners/partners.ts';
import { personalDataIn } from '../personal-data.ts';
import { rememberAccount } from '../recovery/remember.ts';
import { leavePingLists } from '../server/pings.ts';
import type { Turn } from '../turn.ts';

async function settleWithPartner(turn: Turn, pair: string): Promise<void> {
  for (const area of personalDataIn(turn.game)) await area.beforeParting?.(turn, pair);
}

/**
 * Erases the trainer, and says whether it is done. One with very many partners or servers only parts with some of them,
 * so that no commit is large. Call it in one move after another until it is done.
 */
export async function eraseSome(turn: Turn): Promise<boolean> {
  const { game, tx, trainer } = turn;
  const morePartners = await partWithSome(turn, settleWithPartner);
  const moreBoards = await leaveSomeBoards(turn);
  if (morePartners || moreBoards) return false;
  for (const area of personalDataIn(game)) {
    const wasLarge = await area.eraseAhead?.(turn);
    if (wasLarge) return false;
  }
  await rememberAccount(turn);
  for (const otherId of Object.keys(trainer.partners)) {
    await settleWithPartner(turn, pairOf(trainer.id, otherId));
    await partWith(turn, otherId);
  }
  await leavePingLists(turn);
  for (const area of personalDataIn(game)) await area.erase?.(turn);
  for (const kind of kindsOf(game.areas, 'trainer')) tx.delete(kind, trainer.id);
  // With no scores left, the end of this move does not post the trainer back on a leaderboard.
  Object.assign(trainer, newTrainer(trainer.id, ''));
  return true;
}
