import { leaveSomeBoards } from '../boards/standings.ts';
import { partWithSome } from '../partners/partners.ts';
import { PERSONAL_DATA } from '../personal-data-list.ts';
import { rememberAccount } from '../recovery/remember.ts';
import type { Turn } from '../turn.ts';

async function settleWithPartner(turn: Turn, pair: string): Promise<void> {
  for (const part of PERSONAL_DATA) await part.beforeParting?.(turn, pair);
}

/**
 * Erases the trainer, and says whether it is done. One with very many partners or servers only parts with some of them,
 * so that no commit is large. Call it in one move after another until it is done.
 */
export async function eraseSome(turn: Turn): Promise<boolean> {
  const morePartners = await partWithSome(turn, settleWithPartner);
  const moreBoards = await leaveSomeBoards(turn);
  if (morePartners || moreBoards) return false;
  for (const part of PERSONAL_DATA) {
    const wasLarge = await part.eraseAhead?.(turn);
    if (wasLarge) return false;
  }
  await rememberAccount(turn);
  for (const part of PERSONAL_DATA.toReversed()) await part.erase(turn);
  return true;
}
