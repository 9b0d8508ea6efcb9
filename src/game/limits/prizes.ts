// The one rule for prizes that pay once. An area's own record says whether a prize was earned, and starts afresh with
// a new account. This says whether it was paid, and outlasts a deletion, damage to that record and a restore.
import { asPaid, type OneTimePrize, withoutEnded } from '../../engine/limits/prizes.ts';
import { paidPrizes } from '../../store/records/limits.ts';
import type { Turn } from '../turn.ts';
import { readDeletedAccount } from './deleted-accounts.ts';

/** Those of these prizes that would still pay. It is for forecasts, and changes nothing. */
export async function unpaidAmong<Prize extends OneTimePrize>(turn: Turn, prizes: readonly Prize[]): Promise<Prize[]> {
  if (prizes.length === 0) return [];
  const own = (await turn.tx.get(paidPrizes, turn.trainer.id)) ?? {};
  const earlier = (await readDeletedAccount(turn))?.prizes ?? {};
  return prizes.filter(({ id }) => own[id] === undefined && earlier[id] === undefined);
}

/** Notes these prizes as paid, and gives those that had not been. The caller pays for those, and for no others. */
export async function takePrizes<Prize extends OneTimePrize>(turn: Turn, prizes: readonly Prize[]): Promise<Prize[]> {
  if (prizes.length === 0) return [];
  const { tx, trainer, now } = turn;
  const unpaid = await unpaidAmong(turn, prizes);
  const own = await tx.get(paidPrizes, trainer.id);
  tx.set(paidPrizes, trainer.id, withoutEnded({ ...own, ...asPaid(prizes) }, now));
  return unpaid;
}
